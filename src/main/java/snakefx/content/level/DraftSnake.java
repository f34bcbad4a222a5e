package snakefx.content.level;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import snakefx.engine.grid.Board;
import snakefx.engine.grid.Cell;
import snakefx.engine.grid.Direction;

/** Draws the snake of a draft, and keeps it in one piece. */
final class DraftSnake {
    static final String MARKS = Marks.HEAD + Marks.ARROWS;

    private static final int START_LENGTH = 3;

    private final LevelDraft draft;
    private final Board board;

    /** The cells of the snake, the head first. */
    private final List<Cell> body = new ArrayList<>();

    DraftSnake(LevelDraft draft) {
        this.draft = draft;
        board = Board.open(draft.size(), draft.edges());
        Optional<Cell> next = Optional.of(draft.marks().indexOf(Marks.HEAD))
                .filter(index -> index >= 0)
                .map(draft.size()::cellAt);
        while (next.isPresent()) {
            body.add(next.get());
            next = follower(next.get());
        }
    }

    /** Returns the draft with a short, straight snake. If the head is there already, the snake turns. */
    LevelDraft startedAt(Cell head) {
        Direction heading = body.size() > 1 && body.get(0).equals(head)
                ? Marks.direction(draft.markAt(body.get(1))).clockwise()
                : Direction.RIGHT;
        for (int tries = 0; tries < Direction.ALL.size() && !isFree(head.towards(heading, -1)); tries++) {
            heading = heading.clockwise();
        }
        var cells = new ArrayList<>(List.of(head));
        while (cells.size() < START_LENGTH && isFree(head.towards(heading, -cells.size()))) {
            cells.add(head.towards(heading, -cells.size()));
        }
        return drawn(cells);
    }

    /** Returns the draft with the snake cut or grown to end on a cell. Failing both, a new one begins there. */
    LevelDraft endingAt(Cell cell) {
        if (body.contains(cell)) {
            return drawn(body.subList(0, body.indexOf(cell) + 1));
        }
        return canGrowTo(cell) ? withTailMovedTo(cell) : drawn(List.of(cell));
    }

    /** Returns the draft with the tail one cell longer or shorter, if that brings it to the cell. */
    LevelDraft withTailMovedTo(Cell cell) {
        if (body.size() > 1 && body.get(body.size() - 2).equals(cell)) {
            return drawn(body.subList(0, body.size() - 1));
        }
        return canGrowTo(cell)
                ? drawn(Stream.concat(body.stream(), Stream.of(cell)).toList())
                : draft;
    }

    private boolean canGrowTo(Cell cell) {
        return !body.isEmpty()
                && draft.markAt(cell) == Marks.FLOOR
                && board.directionTo(cell, body.get(body.size() - 1)).isPresent();
    }

    private boolean isFree(Cell cell) {
        return draft.size().contains(cell) && (draft.markAt(cell) == Marks.FLOOR || draft.hasSnakeAt(cell));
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

    private LevelDraft drawn(List<Cell> cells) {
        char[] grid = draft.withoutSnake().marks().toCharArray();
        grid[draft.size().indexOf(cells.get(0))] = Marks.HEAD;
        for (int i = 1; i < cells.size(); i++) {
            grid[draft.size().indexOf(cells.get(i))] = Marks.arrow(
                    board.directionTo(cells.get(i), cells.get(i - 1)).orElseThrow());
        }
        return draft.withGrid(grid);
    }
}
