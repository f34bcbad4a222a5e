package snakefx.mode;

import java.util.List;
import snakefx.engine.Board;
import snakefx.engine.Cell;
import snakefx.engine.Start;

/** What lies where before the first step. It comes from a level, or else from the mode. */
record Layout(Board board, List<Start> starts, List<Cell> apples) {}
