package snakefx.content.level;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.UUID;
import java.util.stream.Collectors;
import snakefx.content.twist.Twists;
import snakefx.engine.grid.Cell;
import snakefx.engine.grid.Size;
import snakefx.engine.state.Item;
import snakefx.engine.state.ItemType;
import snakefx.engine.twist.TwistType;

/**
 * A board drawn in text, as {@link LevelReader} read it.
 *
 * @param name the value of the level's own key, or else the name of its file
 * @param text the source, with plain line ends, so that a level can be stored inside other files
 */
public record Level(String name, LevelKeys keys, List<Row> rows, String text) {
    /**
     * One row of the grid, with its marks normalized, and padded to the grid's width.
     *
     * @param line the row's line number in the file
     */
    public record Row(int line, String marks) {}

    public Size size() {
        return new Size(rows.get(0).marks().length(), rows.size());
    }

    /** Returns this level for free play: only the grid and its edges, under the same name. */
    public Level bare() {
        String edges = keys.edges().map(it -> "; edges: " + it.id() + "\n").orElse("");
        return LevelReader.parse(edges + grid(), name);
    }

    /**
     * Returns the level's id. Its hash covers whatever decides a game and is not already in the category. Stored scores
     * depend on the exact text that is hashed.
     */
    public LevelId id() {
        String content = grid()
                + keys.edges().map(edges -> "\nedges " + edges.id()).orElse("")
                + (keys.goal().isPresent() ? "\ngoal " + keys.goal().getAsInt() : "")
                + (keys.seed().isPresent() ? "\nseed " + keys.seed().getAsLong() : "");
        UUID hash = UUID.nameUUIDFromBytes(content.getBytes(StandardCharsets.UTF_8));
        return new LevelId(hash.toString().replace("-", ""), name);
    }

    /** Returns the items that the grid places, apples too, in reading order. */
    public List<Item> items() {
        return size().cells()
                .flatMap(cell -> Marks.item(markAt(cell)).map(type -> new Item(type, cell)).stream())
                .toList();
    }

    /** Returns the twists that the grid's marks switch on, whatever the keys and the flags say. */
    public List<TwistType> markedTwists() {
        return Twists.ALL.stream()
                .filter(twist -> twist.items().stream().anyMatch(this::places))
                .toList();
    }

    private boolean places(ItemType type) {
        return type.hasLevelMark() && rows.stream().anyMatch(row -> row.marks().indexOf(type.mark()) >= 0);
    }

    String grid() {
        return rows.stream().map(Row::marks).collect(Collectors.joining("\n"));
    }

    char markAt(Cell cell) {
        return rows.get(cell.y()).marks().charAt(cell.x());
    }

    /** Returns the cells that hold any of {@code marks}, in reading order. */
    List<Cell> cellsMarked(String marks) {
        return size().cells().filter(cell -> marks.indexOf(markAt(cell)) >= 0).toList();
    }

    LevelException errorAt(Cell cell, String cause) {
        return new LevelException(rows.get(cell.y()).line(), cell.x() + 1, cause);
    }
}
