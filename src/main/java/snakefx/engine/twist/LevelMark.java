package snakefx.engine.twist;

import java.util.Map;
import snakefx.engine.grid.Cell;
import snakefx.engine.state.Item;
import snakefx.engine.state.ItemType;

/**
 * A character of a level's grid, and the item that it places.
 *
 * @param isPair whether a level that uses the mark must use it exactly twice. A snake passes from one to the other
 */
public record LevelMark(char character, ItemType type, Map<String, Integer> tags, boolean isPair) {
    public static LevelMark of(ItemType type) {
        return new LevelMark(type.mark(), type, Map.of(), false);
    }

    /** Returns whether an item is one that this mark places, wherever it has moved to since. */
    public boolean placed(Item item) {
        return item.is(type) && item.tags().entrySet().containsAll(tags.entrySet());
    }

    public Item itemAt(Cell cell) {
        return new Item(type, cell, tags);
    }
}
