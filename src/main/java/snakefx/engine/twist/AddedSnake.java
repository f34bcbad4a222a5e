package snakefx.engine.twist;

import snakefx.engine.state.Start;

/** A snake that a twist brings into the game and steers, for the seat that owns it. */
public record AddedSnake(Start start, int owner) {}
