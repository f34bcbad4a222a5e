package snakefx.content.level;

import java.util.List;
import snakefx.engine.grid.Board;
import snakefx.engine.grid.Cell;
import snakefx.engine.state.Item;
import snakefx.engine.state.Start;

/**
 * The board, the snakes and the items before the first step. A layout comes from a level, or else from the mode.
 *
 * @param items what a level places, apples too
 * @param firstApples where the mode lets its first apples fall
 */
public record Layout(Board board, List<Start> starts, List<Item> items, List<Cell> firstApples) {}
