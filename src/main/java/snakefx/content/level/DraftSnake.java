package snakefx.content.level;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import snakefx.content.twist.Gravity;
import snakefx.engine.grid.Board;
import snakefx.engine.grid.Cell;
import snakefx.engine.grid.Direction;
import snakefx.engine.state.Segment;

/** Draws the snakes of a draft, and keeps each in one piece. One more than the draft may have replaces the last. */
final class DraftSnake {
    static final String MARKS = Marks.HEAD + Marks.ARROWS;

    private static final int START_LENGTH = 3;

    private final LevelDraft draft;
    private final Board board;

    /** The cells of each snake, the head first. */
    private final List<List<Cell>> bodies = new ArrayList<>();

    DraftSnake(LevelDraft draft) {
        this.draft = draft;
        board = Board.open(draft.size(), draft.edges());
        String marks = draft.marks();
        for (int at = marks.indexOf(Marks.HEAD); at >= 0; at = marks.indexOf(Marks.HEAD, at + 1)) {
            bodies.add(Stream.iterate(
                            Optional.of(draft.size().cellAt(at)),
                            Optional::isPresent,
                            cell -> cell.flatMap(this::follower))
                    .map(Optional::orElseThrow)
                    .toList());
        }
    }

    List<List<Segment>> snakes() {
        return bodies.stream()
                .map(body -> IntStream.range(0, body.size())
                        .mapToObj(i -> new Segment(
                                body.get(i),
                                body.size() == 1
                                        ? Direction.RIGHT
                                        : Marks.direction(draft.markAt(body.get(Math.min(i + 1, body.size() - 1))))))
                        .toList())
                .toList();
    }

    /** Returns the draft with a short, straight snake. If a head is there already, its snake turns. */
    LevelDraft startedAt(Cell head) {
        List<Cell> body = bodyOn(head).orElseGet(this::bodyToReplace);
        Direction heading = body.size() > 1 && body.get(0).equals(head)
                ? Marks.direction(draft.markAt(body.get(1))).clockwise()
                : Direction.RIGHT;
        for (int tries = 0; tries < Direction.ALL.size() && !isFree(head.towards(heading, -1), body); tries++) {
            heading = heading.clockwise();
        }
        var cells = new ArrayList<>(List.of(head));
        while (cells.size() < START_LENGTH && isFree(head.towards(heading, -cells.size()), body)) {
            cells.add(head.towards(heading, -cells.size()));
        }
        return drawn(body, cells);
    }

    /** Returns the draft with a snake cut or grown to end on a cell. Failing both, a new one begins there. */
    LevelDraft endingAt(Cell cell) {
        return bodyOn(cell)
                .map(body -> drawn(body, body.subList(0, body.indexOf(cell) + 1)))
                .or(() -> bodies.stream()
                        .filter(body -> canGrow(body, cell))
                        .findFirst()
                        .map(body -> grown(body, cell)))
                .orElseGet(() -> drawn(bodyToReplace(), List.of(cell)));
    }

    /** Returns the draft with the snake on one cell a cell longer or shorter, if that brings its tail to another. */
    LevelDraft withTailMoved(Cell from, Cell to) {
        List<Cell> body = bodyOn(from).orElseGet(this::bodyToReplace);
        if (body.size() > 1 && body.get(body.size() - 2).equals(to)) {
            return drawn(body, body.subList(0, body.size() - 1));
        }
        return canGrow(body, to) ? grown(body, to) : draft;
    }

    /** Returns the draft without the snakes that have a part on such a cell, and without stray segments. */
    LevelDraft without(Predicate<Cell> isTaken) {
        return drawn(bodies.stream().filter(body -> body.stream().noneMatch(isTaken)));
    }

    private Optional<List<Cell>> bodyOn(Cell cell) {
        return bodies.stream().filter(body -> body.contains(cell)).findFirst();
    }

    private List<Cell> bodyToReplace() {
        return bodies.size() < (draft.isSideView() ? Gravity.MOST_SNAKES : 1)
                ? List.of()
                : bodies.get(bodies.size() - 1);
    }

    private boolean canGrow(List<Cell> body, Cell cell) {
        return !body.isEmpty()
                && draft.markAt(cell) == Marks.FLOOR
                && board.directionTo(cell, body.get(body.size() - 1)).isPresent();
    }

    private LevelDraft grown(List<Cell> body, Cell cell) {
        return drawn(body, Stream.concat(body.stream(), Stream.of(cell)).toList());
    }

    private boolean isFree(Cell cell, List<Cell> replaced) {
        return draft.size().contains(cell) && (draft.markAt(cell) == Marks.FLOOR || replaced.contains(cell));
    }

    private Optional<Cell> follower(Cell cell) {
        return Direction.ALL.stream()
                .flatMap(way ->
                        board
                                .next(cell, way.opposite())
                                .filter(behind -> draft.markAt(behind) == Marks.arrow(way))
                                .stream())
                .findFirst();
    }

    private LevelDraft drawn(List<Cell> replaced, List<Cell> cells) {
        return drawn(Stream.concat(bodies.stream().filter(body -> !body.equals(replaced)), Stream.of(cells)));
    }

    private LevelDraft drawn(Stream<List<Cell>> snakes) {
        char[] grid = draft.marks().toCharArray();
        for (int i = 0; i < grid.length; i++) {
            grid[i] = MARKS.indexOf(grid[i]) >= 0 ? Marks.FLOOR : grid[i];
        }
        snakes.forEach(cells -> {
            grid[draft.size().indexOf(cells.get(0))] = Marks.HEAD;
            for (int i = 1; i < cells.size(); i++) {
                grid[draft.size().indexOf(cells.get(i))] = Marks.arrow(
                        board.directionTo(cells.get(i), cells.get(i - 1)).orElseThrow());
            }
        });
        return draft.withGrid(grid);
    }
}
