package snakefx.content.level;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import snakefx.engine.grid.Board;
import snakefx.engine.grid.Cell;
import snakefx.engine.grid.CellSet;
import snakefx.engine.grid.Direction;
import snakefx.engine.grid.Edges;
import snakefx.engine.state.Item;
import snakefx.engine.state.ItemType;
import snakefx.engine.state.Segment;
import snakefx.engine.state.Start;

/** Turns a level's marks into a board, a snake and apples, and refuses a drawing that cannot be played. */
public final class LevelLayout {

    private final Level level;
    private final Board board;

    private LevelLayout(Level level, Edges defaultEdges) {
        this.level = level;
        this.board = new Board(
                level.size(), level.keys().edges().orElse(defaultEdges), level.cellsMarked(String.valueOf(Marks.WALL)));
    }

    public static Layout of(Level level, Edges defaultEdges, int snakeLength) {
        return new LevelLayout(level, defaultEdges).layOut(snakeLength);
    }

    private Layout layOut(int length) {
        List<Item> items = level.items();
        List<Segment> body = drawnSnake()
                .or(() -> new StartFinder(board, items, length).find())
                .orElseThrow(() -> level.errorAt(
                        new Cell(0, 0), "no safe start for a snake of length " + length + "; draw one with @"));
        List<Item> apples =
                items.stream().filter(item -> item.is(ItemType.APPLE)).toList();
        Set<Cell> reachable =
                apples.isEmpty() ? Set.of() : board.reachableFrom(body.get(0).cell());
        for (Item apple : apples) {
            if (!reachable.contains(apple.cell())) {
                throw level.errorAt(apple.cell(), "the snake cannot reach this apple");
            }
        }
        return new Layout(board, List.of(new Start.Fixed(body)), items, List.of());
    }

    private Optional<List<Segment>> drawnSnake() {
        CellSet heads = level.cellsMarked(String.valueOf(Marks.HEAD));
        if (heads.size() > 1) {
            throw level.errorAt(heads.get(1), "a second head; a level has one @");
        }
        CellSet arrows = level.cellsMarked(Marks.ARROWS);
        Map<Cell, Cell> followers = followers(arrows);
        List<Segment> body = heads.isEmpty() ? List.of() : trace(heads.get(0), followers);
        var joined = new CellSet(board.size(), body.stream().map(Segment::cell).toList());
        for (Cell arrow : arrows) {
            if (!joined.contains(arrow)) {
                throw level.errorAt(arrow, "this segment does not lead to the head");
            }
        }
        return body.isEmpty() ? Optional.empty() : Optional.of(body);
    }

    /** Maps each cell of the snake to the cell of the segment that points at it. */
    private Map<Cell, Cell> followers(CellSet arrows) {
        var followers = new HashMap<Cell, Cell>();
        for (Cell arrow : arrows) {
            Optional<Cell> ahead = board.next(arrow, Marks.direction(level.markAt(arrow)))
                    .filter(cell -> (Marks.ARROWS + Marks.HEAD).indexOf(level.markAt(cell)) >= 0);
            if (ahead.isPresent() && followers.put(ahead.get(), arrow) != null) {
                throw level.errorAt(arrow, "two segments point at the same one");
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
