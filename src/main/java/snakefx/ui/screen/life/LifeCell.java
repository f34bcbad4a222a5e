package snakefx.ui.screen.life;

/** A cell of a Life universe. */
record LifeCell(long x, long y) {}
