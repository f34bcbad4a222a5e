package snakefx.content.level;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import snakefx.common.Refusal;
import snakefx.content.creature.Species;
import snakefx.content.goal.BeatBoss;
import snakefx.content.goal.Catch;
import snakefx.content.goal.ClearBoard;
import snakefx.content.goal.EatApples;
import snakefx.content.goal.FillBoard;
import snakefx.content.goal.Objective;
import snakefx.content.goal.Race;
import snakefx.content.goal.ReachExit;
import snakefx.content.goal.Survive;
import snakefx.content.twist.Exit;
import snakefx.content.twist.Gravity;
import snakefx.engine.grid.Cell;
import snakefx.engine.grid.CellSet;
import snakefx.engine.grid.Edges;
import snakefx.engine.grid.Size;
import snakefx.engine.state.Item;
import snakefx.engine.twist.LevelMark;
import snakefx.engine.twist.TwistType;

/**
 * A board drawn in text, as {@link LevelReader} read it. A level never changes. It remembers its id and its layouts,
 * because each takes a pass over up to a million cells.
 */
public final class Level {
    /**
     * One row of the grid, with its marks normalized, and padded to the grid's width.
     *
     * @param line the row's line number in the file
     */
    public record Row(int line, String marks) {}

    private record LayoutOptions(Edges defaultEdges, int snakeLength) {}

    private final String name;
    private final LevelKeys keys;
    private final List<Row> rows;
    private final String text;
    private final Set<LevelMark> marks;
    private final List<TwistType> markedTwists;
    private final List<TwistType> features;
    private final Optional<Species> boss;
    private final int rulesVersion;
    private final Map<LayoutOptions, Layout> layouts = new ConcurrentHashMap<>();
    private volatile @Nullable LevelId id;

    Level(String name, LevelKeys keys, List<Row> rows, Set<LevelMark> marks, String text, int rulesVersion) {
        this.name = name;
        this.keys = keys;
        this.rows = rows;
        this.text = text;
        this.marks = marks;
        this.rulesVersion = rulesVersion;
        // The grid is drawn for gravity, so no flag takes that away.
        markedTwists = Stream.concat(
                        Marks.twistsOf(marks).stream(), keys.twists().stream().filter(Gravity.TYPE::equals))
                .distinct()
                .toList();
        features = Marks.featuresOf(marks);
        boss = Marks.bossOf(marks);
    }

    /** Returns the value of the level's own key, or else the name of its file. */
    public String name() {
        return name;
    }

    public LevelKeys keys() {
        return keys;
    }

    public List<Row> rows() {
        return rows;
    }

    /** Returns the source, with plain line ends, so that a level can be stored inside other files. */
    public String text() {
        return text;
    }

    public Size size() {
        return new Size(rows.get(0).marks().length(), rows.size());
    }

    /**
     * Returns this level for free play: only its edges and its grid, without an exit or anything that a legend can
     * name, under the same name.
     */
    public Level bare() {
        String edges = keys.edges().map(it -> "; edges: " + it.id() + "\n").orElse("");
        String grid = grid().replace(Exit.CLOSED.mark(), Marks.FLOOR);
        for (Legend.Entry entry : Legend.ENTRIES) {
            grid = grid.replace(entry.mark().character(), Marks.FLOOR);
        }
        return LevelReader.parse(edges + grid, name, rulesVersion);
    }

    /** Returns this level as a version of the rules reads it. */
    public Level underRules(int version) {
        return version == rulesVersion ? this : LevelReader.parse(text, name, version);
    }

    /** Returns what wins this level for a single player. */
    public Objective objective() {
        if (boss.isPresent()) {
            return new BeatBoss(boss.get());
        } else if (keys.catches().isPresent()) {
            var catches = new Catch(keys.catches().getAsInt());
            return hasExit() ? new ReachExit(catches) : catches;
        } else if (hasExit()) {
            return new ReachExit(
                    isPuzzle() || keys.goal().isEmpty()
                            ? new ClearBoard()
                            : new EatApples(keys.goal().getAsInt()));
        } else if (isPuzzle()) {
            return new ClearBoard();
        } else if (keys.survive().isPresent()) {
            return new Survive(keys.survive().getAsInt());
        } else if (keys.goal().isEmpty()) {
            return new FillBoard();
        }
        int apples = keys.goal().getAsInt();
        return keys.rival().<Objective>map(rival -> new Race(apples, rival)).orElse(new EatApples(apples));
    }

    /** Returns the word for what wins the level, as lists give it. */
    public String goalId() {
        return isPuzzle() ? "puzzle" : objective().id();
    }

    public boolean drawsTheSnake() {
        return !cellsMarked(String.valueOf(Marks.HEAD)).isEmpty();
    }

    public boolean hasExit() {
        return marks.contains(LevelMark.of(Exit.CLOSED));
    }

    public boolean isPuzzle() {
        return keys.puzzle().isPresent();
    }

    /** Returns why this level, as a puzzle, cannot be played with these twists, if it cannot. */
    public Optional<Refusal> unfitForAPuzzle(Set<TwistType> twists) {
        return Marks.unfitForAPuzzle(twists, marks);
    }

    /** Returns why this level cannot be played with gravity, if it cannot. */
    public Optional<Refusal> unfitForGravity() {
        if (!hasExit()) {
            return Optional.of(Refusal.of("gravity.puzzle"));
        } else if (keys.edges().equals(Optional.of(Edges.WRAP))) {
            return Optional.of(Refusal.of("gravity.edges"));
        }
        return Optional.of(Refusal.of("gravity.size", Gravity.LONGEST_SIDE))
                .filter(any -> Math.max(size().width(), size().height()) > Gravity.LONGEST_SIDE);
    }

    /**
     * Returns the level's id. Its hash covers whatever decides a game and is not already in the category. Stored scores
     * depend on the exact text that is hashed.
     */
    public LevelId id() {
        LevelId known = id;
        if (known == null) {
            known = hash();
            id = known;
        }
        return known;
    }

    private LevelId hash() {
        String content = Legend.spelledOut(grid())
                + keys.edges().map(edges -> "\nedges " + edges.id()).orElse("")
                + (keys.goal().isPresent() ? "\ngoal " + keys.goal().getAsInt() : "")
                + (keys.seed().isPresent() ? "\nseed " + keys.seed().getAsLong() : "")
                + (keys.survive().isPresent() ? "\nsurvive " + keys.survive().getAsInt() : "")
                + keys.rival().map(rival -> "\nrival " + rival.id()).orElse("")
                + (keys.catches().isPresent() ? "\ncatch " + keys.catches().getAsInt() : "");
        UUID hash = UUID.nameUUIDFromBytes(content.getBytes(StandardCharsets.UTF_8));
        return new LevelId(hash.toString().replace("-", ""), name);
    }

    /** Returns the items that the grid places, apples too, in reading order. */
    public List<Item> items() {
        return cellsMarked(marks.stream()
                        .map(mark -> String.valueOf(mark.character()))
                        .collect(Collectors.joining()))
                .stream()
                .flatMap(cell -> Marks.item(markAt(cell)).map(mark -> mark.itemAt(cell)).stream())
                .toList();
    }

    /** Returns the twists that the grid's marks switch on, whatever the keys and the flags say. */
    public List<TwistType> markedTwists() {
        return markedTwists;
    }

    /** Returns the twists of the creatures, the gates and the like that the grid places. No player chooses these. */
    public List<TwistType> features() {
        return features;
    }

    /**
     * Returns the level's board, snake and items, in a mode with these edges and this length of snake.
     *
     * @throws LevelException if the level cannot be played so
     */
    public Layout layOut(Edges defaultEdges, int snakeLength) {
        return layouts.computeIfAbsent(
                new LayoutOptions(defaultEdges, snakeLength),
                options -> LevelLayout.of(this, defaultEdges, snakeLength));
    }

    /** Compares the name, the text and the keys that were read from it. All else follows from those. */
    @Override
    public boolean equals(Object other) {
        return other instanceof Level level
                && name.equals(level.name)
                && text.equals(level.text)
                && keys.equals(level.keys);
    }

    @Override
    public int hashCode() {
        return Objects.hash(name, text);
    }

    @Override
    public String toString() {
        return name + " (" + size() + ")";
    }

    String grid() {
        return rows.stream().map(Row::marks).collect(Collectors.joining("\n"));
    }

    char markAt(Cell cell) {
        return rows.get(cell.y()).marks().charAt(cell.x());
    }

    /** Returns the cells that hold any of {@code marks}, in reading order. */
    CellSet cellsMarked(String marks) {
        var cells = new CellSet(size());
        for (int i = 0; i < marks.length(); i++) {
            char mark = marks.charAt(i);
            for (int y = 0; y < rows.size(); y++) {
                String row = rows.get(y).marks();
                for (int x = row.indexOf(mark); x >= 0; x = row.indexOf(mark, x + 1)) {
                    cells.add(new Cell(x, y));
                }
            }
        }
        return cells;
    }

    LevelException errorAt(Cell cell, String id, Object... arguments) {
        return new LevelException(rows.get(cell.y()).line(), cell.x() + 1, Refusal.of(id, arguments));
    }
}
