package snakefx.content.level;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import snakefx.content.creature.Creatures;
import snakefx.content.twist.Exit;
import snakefx.content.twist.Gravity;
import snakefx.content.twist.Twists;
import snakefx.engine.grid.Board;
import snakefx.engine.grid.Cell;
import snakefx.engine.grid.CellSet;
import snakefx.engine.grid.Direction;
import snakefx.engine.grid.Edges;
import snakefx.engine.state.Item;
import snakefx.engine.state.ItemType;
import snakefx.engine.state.Segment;
import snakefx.engine.state.Start;
import snakefx.engine.twist.LevelMark;

/** Turns a level's marks into a board, a snake and apples, and refuses a drawing that cannot be played. */
public final class LevelLayout {

    private final Level level;
    private final Board board;

    private LevelLayout(Level level, Edges defaultEdges) {
        this.level = level;
        this.board = new Board(
                level.size(),
                level.keys().edges().orElse(hasGravity() ? Edges.SOLID : defaultEdges),
                level.cellsMarked(String.valueOf(Marks.WALL)));
    }

    public static Layout of(Level level, Edges defaultEdges, int snakeLength) {
        return new LevelLayout(level, defaultEdges).layOut(snakeLength);
    }

    private Layout layOut(int length) {
        List<Item> items = level.items();
        List<List<Segment>> bodies = Optional.of(drawnSnakes())
                .filter(drawn -> !drawn.isEmpty())
                .or(() -> new StartFinder(board, items, length).find().map(List::of))
                .orElseThrow(() -> level.errorAt(new Cell(0, 0), "level.start", length));
        checkCreatures(items, bodies.get(0));
        List<Item> toReach = items.stream()
                .filter(item -> item.is(ItemType.APPLE) || item.is(Exit.CLOSED))
                .toList();
        Set<Cell> reachable = toReach.isEmpty()
                ? Set.of()
                : reachableFrom(bodies.stream().map(body -> body.get(0).cell()).toList());
        for (Item needed : toReach) {
            if (!reachable.contains(needed.cell())) {
                throw level.errorAt(
                        needed.cell(), "level.reach." + needed.type().id());
            }
        }
        return new Layout(
                board,
                bodies.stream()
                        .<Start>map(body -> new Start.Fixed(body, level.drawsTheSnake()))
                        .toList(),
                items,
                List.of());
    }

    private void checkCreatures(List<Item> items, List<Segment> snake) {
        List<Item> creatures =
                items.stream().filter(item -> item.type().isCreature()).toList();
        if (creatures.size() > Creatures.MOST) {
            throw level.errorAt(creatures.get(Creatures.MOST).cell(), "level.creatures", Creatures.MOST);
        }
        creatures.stream()
                .filter(item -> Creatures.ALL.stream()
                        .anyMatch(species ->
                                item.is(species.body()) && species.health().isPresent()))
                .skip(1)
                .findFirst()
                .ifPresent(second -> {
                    throw level.errorAt(second.cell(), "level.bosses");
                });
        for (Item creature : creatures) {
            if (Creatures.cellsOf(creature).stream()
                    .skip(1)
                    .anyMatch(cell -> !board.size().contains(cell)
                            || level.markAt(cell) != Marks.FLOOR
                            || snake.stream().anyMatch(part -> part.cell().equals(cell)))) {
                throw level.errorAt(creature.cell(), "level.large");
            }
        }
    }

    /** Returns the floor that a head can get to, on foot or through pairs of marks. */
    private Set<Cell> reachableFrom(List<Cell> heads) {
        List<CellSet> pairs = pairs();
        CellSet reachable = board.reachableFrom(heads);
        for (int round = 0; round < pairs.size(); round++) {
            for (CellSet pair : pairs) {
                if (reachable.contains(pair.get(0)) != reachable.contains(pair.get(1))) {
                    pair.forEach(end -> reachable.addAll(board.reachableFrom(end)));
                }
            }
        }
        return reachable;
    }

    private List<CellSet> pairs() {
        var pairs = new ArrayList<CellSet>();
        for (LevelMark mark :
                Twists.levelMarks().stream().filter(LevelMark::isPair).toList()) {
            CellSet ends = level.cellsMarked(String.valueOf(mark.character()));
            if (ends.size() == 2) {
                pairs.add(ends);
            } else if (!ends.isEmpty()) {
                throw level.errorAt(ends.get(ends.size() == 1 ? 0 : 2), "level.pair", mark.character());
            }
        }
        return pairs;
    }

    private boolean hasGravity() {
        return level.markedTwists().contains(Gravity.TYPE);
    }

    private List<List<Segment>> drawnSnakes() {
        CellSet heads = level.cellsMarked(String.valueOf(Marks.HEAD));
        int most = hasGravity() ? Gravity.MOST_SNAKES : 1;
        if (heads.size() > most) {
            throw level.errorAt(heads.get(most), hasGravity() ? "gravity.heads" : "level.heads");
        }
        CellSet arrows = level.cellsMarked(Marks.ARROWS);
        Map<Cell, Cell> followers = followers(arrows);
        List<List<Segment>> bodies =
                heads.stream().map(head -> trace(head, followers)).toList();
        var joined = new CellSet(
                board.size(),
                bodies.stream().flatMap(List::stream).map(Segment::cell).toList());
        for (Cell arrow : arrows) {
            if (!joined.contains(arrow)) {
                throw level.errorAt(arrow, "level.stray");
            }
        }
        return bodies;
    }

    /** Maps each cell of the snake to the cell of the segment that points at it. */
    private Map<Cell, Cell> followers(CellSet arrows) {
        var followers = new HashMap<Cell, Cell>();
        for (Cell arrow : arrows) {
            Optional<Cell> ahead = board.next(arrow, Marks.direction(level.markAt(arrow)))
                    .filter(cell -> (Marks.ARROWS + Marks.HEAD).indexOf(level.markAt(cell)) >= 0);
            if (ahead.isPresent() && followers.put(ahead.get(), arrow) != null) {
                throw level.errorAt(arrow, "level.fork");
            }
        }
        return followers;
    }

    private List<Segment> trace(Cell head, Map<Cell, Cell> followers) {
        var body = new ArrayList<Segment>();
        Direction entered = Direction.RIGHT;
        for (Cell cell = head; cell != null; cell = followers.get(cell)) {
            Cell follower = followers.get(cell);
            if (follower != null) {
                entered = Marks.direction(level.markAt(follower));
            }
            body.add(new Segment(cell, entered));
        }
        return body;
    }
}
