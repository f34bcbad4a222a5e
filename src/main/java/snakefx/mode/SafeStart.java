package snakefx.mode;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import snakefx.engine.Board;
import snakefx.engine.Cell;
import snakefx.engine.CellSet;
import snakefx.engine.Direction;
import snakefx.engine.Segment;

/** Picks a start on a level that draws none. The choice is the same in every game, so that scores compare. */
final class SafeStart {
    private static final int ENOUGH_AHEAD = 3;

    private record Candidate(List<Segment> body, int clearAhead) {
        Segment head() {
            return body.get(0);
        }

        boolean bent() {
            return body.stream().anyMatch(segment -> segment.entered() != head().entered());
        }
    }

    private final Board board;
    private final Set<Cell> apples;
    private final int length;

    private SafeStart(Board board, List<Cell> apples, int length) {
        this.board = board;
        this.apples = new CellSet(board.size(), apples);
        this.length = length;
    }

    /** Prefers room ahead, then a straight body, then heading right, then the place where an open board starts. */
    static Optional<List<Segment>> find(Board board, List<Cell> apples, int length) {
        var search = new SafeStart(board, apples, length);
        var usual = new Cell(board.size().width() / 4, board.size().height() / 2);
        Set<Cell> floor = apples.isEmpty() ? search.largestRoom() : board.reachableFrom(apples.get(0));
        List<Cell> nearestFirst = floor.stream()
                .filter(cell -> !search.apples.contains(cell))
                .sorted(Comparator.comparingInt(usual::distanceTo))
                .toList();
        // Nearly every level has a start that cannot be bettered, which spares trying all the others.
        return search.candidates(nearestFirst, Direction.RIGHT)
                .filter(it -> it.clearAhead() == ENOUGH_AHEAD && !it.bent())
                .findFirst()
                .or(() -> Stream.of(Direction.values())
                        .flatMap(heading -> search.candidates(nearestFirst, heading))
                        .min(Comparator.comparingInt((Candidate it) -> -it.clearAhead())
                                .thenComparing(Candidate::bent)))
                .map(Candidate::body);
    }

    private Stream<Candidate> candidates(List<Cell> heads, Direction heading) {
        return heads.stream().flatMap(head -> candidate(head, heading).stream());
    }

    private Set<Cell> largestRoom() {
        var seen = new CellSet(board.size(), board.walls());
        Set<Cell> largest = Set.of();
        for (Cell cell : board.size().cells().toList()) {
            if (!seen.contains(cell)) {
                Set<Cell> room = board.reachableFrom(cell);
                seen.addAll(room);
                largest = room.size() > largest.size() ? room : largest;
            }
        }
        return largest;
    }

    private Optional<Candidate> candidate(Cell head, Direction heading) {
        var taken = new ArrayList<>(List.of(head));
        var body = new ArrayList<Segment>();
        Direction entered = heading;
        while (taken.size() < length) {
            Cell cell = taken.get(taken.size() - 1);
            // The neck lies straight behind the head. The rest may bend to fit.
            Stream<Direction> ways = body.isEmpty()
                    ? Stream.of(entered)
                    : Stream.of(
                            entered, entered.clockwise(), entered.clockwise().opposite());
            Optional<Direction> way = ways.filter(it -> vacant(cell, it.opposite(), taken)
                            .filter(behind -> !apples.contains(behind))
                            .isPresent())
                    .findFirst();
            if (way.isEmpty()) {
                return Optional.empty();
            }
            entered = way.get();
            body.add(new Segment(cell, entered));
            taken.add(board.next(cell, entered.opposite()).orElseThrow());
        }
        body.add(new Segment(taken.get(length - 1), entered));
        return canMove(head, taken)
                ? Optional.of(new Candidate(body, clearAhead(head, heading, taken)))
                : Optional.empty();
    }

    private boolean canMove(Cell head, List<Cell> body) {
        return Stream.of(Direction.values())
                .anyMatch(way -> vacant(head, way, body).isPresent());
    }

    private int clearAhead(Cell head, Direction heading, List<Cell> body) {
        int clear = 0;
        Optional<Cell> ahead = vacant(head, heading, body);
        while (ahead.isPresent() && clear < ENOUGH_AHEAD) {
            clear++;
            ahead = vacant(ahead.get(), heading, body);
        }
        return clear;
    }

    private Optional<Cell> vacant(Cell from, Direction way, List<Cell> body) {
        return board.nextFloor(from, way).filter(cell -> !body.contains(cell));
    }
}
