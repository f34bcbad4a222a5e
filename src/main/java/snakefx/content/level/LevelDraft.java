package snakefx.content.level;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import snakefx.common.Identified;
import snakefx.engine.grid.Cell;
import snakefx.engine.grid.Direction;
import snakefx.engine.grid.Size;
import snakefx.engine.state.ItemType;

/**
 * A level as it is being drawn. It need not be playable, and always reads back as a level.
 *
 * @param comments the lines that start with a semicolon, keys among them
 * @param marks the grid, in reading order
 */
public record LevelDraft(List<String> comments, Size size, String marks) {
    private static final char FLOOR = Marks.FLOOR;

    private static final String SNAKE = Marks.HEAD + Marks.ARROWS;
    private static final int START_LENGTH = 3;

    /** A tool that paints a cell in the editor. */
    public enum Brush implements Identified {
        WALL("wall"),
        APPLE("apple"),
        START("start"),
        ERASER("eraser");

        private final String id;

        Brush(String id) {
            this.id = id;
        }

        @Override
        public String id() {
            return id;
        }
    }

    public static LevelDraft blank(Size size) {
        return new LevelDraft(List.of(), size, String.valueOf(FLOOR).repeat(size.area()));
    }

    public static LevelDraft of(Level level) {
        return new LevelDraft(
                level.text().lines().filter(line -> line.startsWith(";")).toList(),
                level.size(),
                level.grid().replace("\n", ""));
    }

    public String text() {
        Stream<String> rows = IntStream.range(0, size.height())
                .mapToObj(y -> marks.substring(y * size.width(), (y + 1) * size.width()));
        return Stream.concat(comments.stream(), rows).collect(Collectors.joining("\n", "", "\n"));
    }

    /** Returns the draft as a level, which is called {@code name} unless the draft has a name key. */
    public Level level(String name) {
        return LevelReader.parse(text(), name);
    }

    /** Returns whether a cell holds what a brush would put there. For the start brush, that is the head. */
    public boolean has(Brush brush, Cell cell) {
        return markAt(cell) == mark(brush);
    }

    public List<Cell> cellsWith(Brush brush) {
        return size.cells().filter(cell -> has(brush, cell)).toList();
    }

    /**
     * Returns the draft with a cell painted. Painting the start again turns the snake. Any other brush on a part of the
     * snake removes the whole snake.
     */
    public LevelDraft painted(Brush brush, Cell cell) {
        if (brush == Brush.START) {
            return withStart(cell);
        }
        return (SNAKE.indexOf(markAt(cell)) < 0 ? this : withoutSnake()).with(cell, mark(brush));
    }

    /** Returns the draft grown or shrunk at the right and the bottom. A snake that would be cut is removed. */
    public LevelDraft resized(Size newSize) {
        boolean cut = size.cells().anyMatch(cell -> !newSize.contains(cell) && SNAKE.indexOf(markAt(cell)) >= 0);
        LevelDraft source = cut ? withoutSnake() : this;
        var grid = new StringBuilder();
        newSize.cells().forEach(cell -> grid.append(size.contains(cell) ? source.markAt(cell) : FLOOR));
        return new LevelDraft(comments, newSize, grid.toString());
    }

    /**
     * Returns the draft with a key set, or left out if the value is blank. Line breaks and control characters in the
     * value become spaces.
     */
    public LevelDraft withKey(String key, String value) {
        Pattern line = Pattern.compile(";\\s*" + key + "\\s*:.*", Pattern.CASE_INSENSITIVE | Pattern.DOTALL);
        String flat = value.replaceAll("\\R|\\p{Cc}", " ").strip();
        Stream<String> entry = flat.isEmpty() ? Stream.empty() : Stream.of("; " + key + ": " + flat);
        return new LevelDraft(
                Stream.concat(comments.stream().filter(line.asMatchPredicate().negate()), entry)
                        .toList(),
                size,
                marks);
    }

    public LevelDraft withoutApples() {
        return new LevelDraft(comments, size, marks.replace(mark(Brush.APPLE), FLOOR));
    }

    private LevelDraft withStart(Cell head) {
        Direction first = Direction.ALL.stream()
                .filter(way -> has(Brush.START, head) && is(head.towards(way, -1), Marks.arrow(way)))
                .findFirst()
                .map(Direction::clockwise)
                .orElse(Direction.RIGHT);
        LevelDraft draft = withoutSnake().with(head, mark(Brush.START));
        Direction heading = first;
        for (int tries = 0; tries < Direction.ALL.size() && !draft.is(head.towards(heading, -1), FLOOR); tries++) {
            heading = heading.clockwise();
        }
        for (int behind = 1; behind < START_LENGTH && draft.is(head.towards(heading, -behind), FLOOR); behind++) {
            draft = draft.with(head.towards(heading, -behind), Marks.arrow(heading));
        }
        return draft;
    }

    private LevelDraft withoutSnake() {
        return new LevelDraft(comments, size, marks.replaceAll("[" + SNAKE + "]", String.valueOf(FLOOR)));
    }

    private LevelDraft with(Cell cell, char mark) {
        var grid = new StringBuilder(marks);
        grid.setCharAt(size.indexOf(cell), mark);
        return new LevelDraft(comments, size, grid.toString());
    }

    private boolean is(Cell cell, char mark) {
        return size.contains(cell) && markAt(cell) == mark;
    }

    private char markAt(Cell cell) {
        return marks.charAt(size.indexOf(cell));
    }

    private static char mark(Brush brush) {
        return switch (brush) {
            case WALL -> Marks.WALL;
            case APPLE -> ItemType.APPLE.mark();
            case START -> Marks.HEAD;
            case ERASER -> FLOOR;
        };
    }
}
