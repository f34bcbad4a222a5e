package snakefx.engine.state;

import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import snakefx.engine.grid.Cell;

/**
 * Something that lies on a cell. A cell holds at most one item, and one piece of ground beneath it.
 *
 * @param tags numbers that twists attach to the item, by name. They move with it
 */
public record Item(ItemType type, Cell cell, Map<String, Integer> tags) {
    public Item {
        tags = Map.copyOf(tags);
    }

    public Item(ItemType type, Cell cell) {
        this(type, cell, Map.of());
    }

    public boolean is(ItemType other) {
        return type.equals(other);
    }

    /** Returns a tag's value, or 0 if the item does not have the tag. */
    public int tag(String name) {
        return tags.getOrDefault(name, 0);
    }

    public Item withTag(String name, int value) {
        if (Objects.equals(tags.get(name), value)) {
            return this;
        }
        var changed = new TreeMap<>(tags);
        changed.put(name, value);
        return new Item(type, cell, changed);
    }

    public Item movedTo(Cell newCell) {
        return new Item(type, newCell, tags);
    }
}
