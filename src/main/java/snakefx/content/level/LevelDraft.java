package snakefx.content.level;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import snakefx.engine.Rules;
import snakefx.engine.grid.Cell;
import snakefx.engine.grid.Direction;
import snakefx.engine.grid.Edges;
import snakefx.engine.grid.Size;
import snakefx.engine.state.Segment;
import snakefx.engine.twist.LevelMark;
import snakefx.engine.twist.TwistType;

/**
 * A level as it is being drawn. It need not be playable, and always reads back as a level.
 * @param comments the lines that start with a semicolon, keys among them. The legend is not, as it follows from the
 *     grid
 * @param marks the grid, in reading order
 */
public record LevelDraft(List<String> comments, Size size, String marks) {
    private static final char FLOOR = Marks.FLOOR;

    public static LevelDraft blank(Size size) {
        return new LevelDraft(List.of(), size, String.valueOf(FLOOR).repeat(size.area()));
    }

    public static LevelDraft of(Level level) {
        return new LevelDraft(
                level.text()
                        .lines()
                        .filter(line -> line.startsWith(";")
                                && (level.features().isEmpty()
                                        || !lineOf(Legend.KEY).matcher(line).matches()))
                        .toList(),
                level.size(),
                level.grid().replace("\n", ""));
    }

    /** Returns the level's text, with a legend if the grid needs one. */
    public String text() {
        Map<Legend.Entry, Character> letters = Legend.lettersFor(marks);
        String grid = IntStream.range(0, size.height())
                .mapToObj(y -> marks.substring(y * size.width(), (y + 1) * size.width()) + "\n")
                .collect(Collectors.joining());
        var legend = new StringJoiner(", ", "; " + Legend.KEY + ": ", "\n").setEmptyValue("");
        for (Map.Entry<Legend.Entry, Character> letter : letters.entrySet()) {
            grid = grid.replace(letter.getKey().mark().character(), letter.getValue());
            legend.add(letter.getValue() + " = " + letter.getKey().name());
        }
        return comments.stream().map(line -> line + "\n").collect(Collectors.joining()) + legend + grid;
    }

    /** Returns the draft as a level, which is called {@code name} unless the draft has a name key. */
    public Level level(String name) {
        return LevelReader.parse(text(), name);
    }

    /** Returns the cell for which this draft's level was refused, if the cause lies in one. */
    public Optional<Cell> cellOf(LevelException refusal) {
        return refusal.place()
                .map(place -> place.towards(
                        Direction.UP,
                        comments.size() + Math.min(1, Legend.lettersFor(marks).size())))
                .filter(size::contains);
    }

    /** Returns whether a cell holds what a brush would put there, or the last of its variants. */
    public boolean has(Brush brush, Cell cell) {
        if (brush instanceof Brush.OfPairs pairs) {
            return itemAt(cell).filter(pairs.marks()::contains).isPresent();
        }
        if (brush instanceof Brush.OfVariants variants) {
            return itemAt(cell)
                    .equals(Optional.of(variants.marks().get(variants.marks().size() - 1)));
        }
        return brush.paintsTheSnake() ? hasSnakeAt(cell) : markAt(cell) == markOf(brush);
    }

    public boolean hasSnakeAt(Cell cell) {
        return DraftSnake.MARKS.indexOf(markAt(cell)) >= 0;
    }

    public Optional<LevelMark> itemAt(Cell cell) {
        return markAt(cell) == FLOOR || markAt(cell) == Marks.WALL ? Optional.empty() : Marks.item(markAt(cell));
    }

    /** Returns the keys as a level would read them, without the cost of reading the grid. */
    public LevelKeys keys() {
        return LevelKeys.read(comments, usedMarks(), Rules.VERSION);
    }

    /** Returns a key's value as it is written, even if a level would ignore it. It is empty if the key is left out. */
    public String key(String key) {
        return comments.stream()
                .map(lineOf(key)::matcher)
                .filter(Matcher::matches)
                .map(line -> line.group(1).strip())
                .reduce("", (earlier, later) -> later);
    }

    public Edges edges() {
        return LevelKeys.read(comments, Set.of(), Rules.VERSION).edges().orElse(Edges.SOLID);
    }

    /** Returns the twists that the grid's marks switch on. */
    public List<TwistType> markedTwists() {
        return Marks.twistsOf(usedMarks());
    }

    /** Returns the draft with cells painted. Any other brush on a part of the snake removes the whole snake. */
    public LevelDraft painted(Brush brush, List<Cell> cells) {
        if (brush.paintsTheSnake()) {
            var snake = new DraftSnake(this);
            return brush == Brush.Basic.START ? snake.startedAt(cells.get(0)) : snake.endingAt(cells.get(0));
        }
        if (brush instanceof Brush.OfPairs pairs) {
            LevelDraft draft = this;
            for (Cell cell : cells) {
                draft = draft.withEndOfPair(pairs, cell);
            }
            return draft;
        }
        if (brush instanceof Brush.OfVariants variants) {
            LevelDraft draft = with(
                    cells,
                    variants.after(cells.stream().findFirst().flatMap(this::itemAt))
                            .character());
            return Legend.hasRoomFor(draft.marks) ? draft : this;
        }
        return with(cells, markOf(brush));
    }

    /** Returns the draft with the snake on one cell a cell longer or shorter, if that brings its tail to another. */
    public LevelDraft withTailMoved(Cell from, Cell to) {
        return new DraftSnake(this).withTailMoved(from, to);
    }

    /** Returns the draft grown or shrunk at the right and the bottom. A snake that would be cut is removed. */
    public LevelDraft resized(Size newSize) {
        boolean cut = size.cells().anyMatch(cell -> !newSize.contains(cell) && hasSnakeAt(cell));
        LevelDraft source = cut ? new DraftSnake(this).without(cell -> !newSize.contains(cell)) : this;
        var grid = new StringBuilder();
        newSize.cells().forEach(cell -> grid.append(size.contains(cell) ? source.markAt(cell) : FLOOR));
        return new LevelDraft(comments, newSize, grid.toString());
    }

    /**
     * Returns the draft with a key set, or left out if the value is blank. Line breaks and control characters in the
     * value become spaces.
     */
    public LevelDraft withKey(String key, String value) {
        Predicate<String> setsKey = lineOf(key).asMatchPredicate();
        int place = (int) comments.stream().takeWhile(setsKey.negate()).count();
        var lines = new ArrayList<>(comments);
        lines.removeIf(setsKey);
        String flat = value.replaceAll("\\R|\\p{Cc}", " ").strip();
        if (!flat.isEmpty()) {
            lines.add(place, "; " + key + ": " + flat);
        }
        return new LevelDraft(List.copyOf(lines), size, marks);
    }

    /** Returns the snakes in the reading order of their heads, each with its head first. */
    public List<List<Segment>> snakes() {
        return new DraftSnake(this).snakes();
    }

    /** Returns whether the draft is seen from the side, as it is with gravity. */
    public boolean isSideView() {
        return Stream.concat(keys().twists().stream(), markedTwists().stream())
                .anyMatch(twist -> twist.has(TwistType.Trait.SIDE_VIEW));
    }

    LevelDraft withGrid(char[] grid) {
        return new LevelDraft(comments, size, new String(grid));
    }

    char markAt(Cell cell) {
        return marks.charAt(size.indexOf(cell));
    }

    private LevelDraft with(List<Cell> cells, char mark) {
        char[] grid = (cells.stream().anyMatch(this::hasSnakeAt)
                        ? new DraftSnake(this).without(Set.copyOf(cells)::contains)
                        : this)
                .marks.toCharArray();
        cells.forEach(cell -> grid[size.indexOf(cell)] = mark);
        return withGrid(grid);
    }

    /** Completes a pair that lacks an end, or else begins the first unused one. If all are in use, nothing changes. */
    private LevelDraft withEndOfPair(Brush.OfPairs brush, Cell cell) {
        return brush.marks().stream()
                .map(LevelMark::character)
                .filter(mark -> !has(brush, cell) && marks.indexOf(mark) == marks.lastIndexOf(mark))
                .min(Comparator.comparing(mark -> marks.indexOf(mark) < 0))
                .map(mark -> with(List.of(cell), mark))
                .orElse(this);
    }

    private Set<LevelMark> usedMarks() {
        return Marks.usedIn(Stream.of(marks));
    }

    private static Pattern lineOf(String key) {
        return Pattern.compile(";\\s*+" + key + "\\s*+:(.*)", Pattern.CASE_INSENSITIVE | Pattern.DOTALL);
    }

    private static char markOf(Brush brush) {
        if (brush instanceof Brush.OfItem item) {
            return item.mark().character();
        }
        return brush == Brush.Basic.WALL ? Marks.WALL : FLOOR;
    }
}
