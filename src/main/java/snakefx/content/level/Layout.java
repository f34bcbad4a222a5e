package snakefx.content.level;

import java.util.List;
import snakefx.engine.grid.Board;
import snakefx.engine.grid.Cell;
import snakefx.engine.state.Start;

/** What lies where before the first step. It comes from a level, or else from the mode. */
public record Layout(Board board, List<Start> starts, List<Cell> apples) {}
