package snakefx.content;

/** A single player's game with options of their own, on the open field or on a level. */
public record FreePlay() implements GameKind {}
