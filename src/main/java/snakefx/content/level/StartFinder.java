package snakefx.content.level;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import snakefx.engine.grid.Board;
import snakefx.engine.grid.Cell;
import snakefx.engine.grid.CellSet;
import snakefx.engine.grid.Direction;
import snakefx.engine.grid.Size;
import snakefx.engine.state.Item;
import snakefx.engine.state.ItemType;
import snakefx.engine.state.Segment;

/** Picks a start where none is drawn. The choice is the same in every game, so that scores compare. */
final class StartFinder {
    private static final int ENOUGH_AHEAD = 3;
    /** On a huge board, only this many of the nearest cells are tried for the head. */
    private static final int HUGE_BOARD_HEADS = 1024;

    private record Candidate(List<Segment> body, int clearAhead) {
        Segment head() {
            return body.get(0);
        }

        boolean bent() {
            return body.stream().anyMatch(segment -> segment.entered() != head().entered());
        }
    }

    private final Board board;
    private final Set<Cell> itemCells;
    private final int length;
    private final Set<Cell> floor;
    /** The cells that a start must keep out of: obstacles, the other snakes, and the cells ahead of those. */
    private final Set<Cell> claimed = new HashSet<>();

    private final Set<Integer> claimedRows = new HashSet<>();

    StartFinder(Board board, List<Item> items, int length) {
        this.board = board;
        this.itemCells =
                new CellSet(board.size(), items.stream().map(Item::cell).toList());
        this.length = length;
        this.floor = items.stream()
                .filter(item -> item.is(ItemType.APPLE))
                .findFirst()
                .map(apple -> board.reachableFrom(apple.cell()))
                .orElseGet(board::largestConnectedFloor);
        items.stream()
                .filter(item -> item.type().contact() == ItemType.Contact.PUSH
                        || item.type().hazard().isPresent())
                .forEach(item -> claimed.add(item.cell()));
    }

    /** Finds a start for a single snake, near the place where a snake starts on an open board. */
    Optional<List<Segment>> find() {
        return bestStartNear(new Segment(
                        new Cell(board.size().width() / 4, board.size().height() / 2), Direction.RIGHT))
                .map(Candidate::body);
    }

    /** Finds and reserves a start for one of several snakes. Later snakes keep off its row and out of its way. */
    Optional<List<Segment>> claim(Segment preferred) {
        Optional<Candidate> start = bestStartNear(preferred).filter(it -> it.clearAhead() > 0);
        start.ifPresent(it -> reserve(it.body()));
        return start.map(Candidate::body);
    }

    /** Keeps later snakes off a snake's row and out of its way. */
    void reserve(List<Segment> body) {
        Segment head = body.get(0);
        List<Cell> cells = body.stream().map(Segment::cell).toList();
        Cell ahead = head.cell();
        for (int left = clearAhead(ahead, head.entered(), cells); left > 0; left--) {
            ahead = board.next(ahead, head.entered()).orElseThrow();
            claimed.add(ahead);
        }
        claimed.addAll(cells);
        claimedRows.add(head.cell().y());
    }

    /**
     * Returns the best start. Room ahead counts most, then a straight body, then the preferred heading, and then the
     * distance from the preferred cell.
     */
    private Optional<Candidate> bestStartNear(Segment preferred) {
        List<Cell> nearestFirst = headsNear(preferred.cell());
        // Nearly every level has an ideal start, and finding one saves trying all the others.
        return candidates(nearestFirst, preferred.entered())
                .filter(it -> it.clearAhead() == ENOUGH_AHEAD && !it.bent())
                .findFirst()
                .or(() -> Stream.iterate(preferred.entered(), Direction::clockwise)
                        .limit(Direction.ALL.size())
                        .flatMap(heading -> candidates(nearestFirst, heading))
                        .min(Comparator.comparingInt((Candidate it) -> -it.clearAhead())
                                .thenComparing(Candidate::bent)));
    }

    private Stream<Candidate> candidates(List<Cell> heads, Direction heading) {
        return heads.stream().flatMap(head -> candidate(head, heading).stream());
    }

    /** Returns the cells where a head may start: the nearest first, and those at one distance in reading order. */
    private List<Cell> headsNear(Cell centre) {
        Size size = board.size();
        int enough = Math.min(floor.size(), size.isHuge() ? HUGE_BOARD_HEADS : size.area());
        var heads = new ArrayList<Cell>();
        for (int distance = 0; distance < size.width() + size.height() && heads.size() < enough; distance++) {
            int bottom = Math.min(size.height() - 1, centre.y() + distance);
            for (int y = Math.max(0, centre.y() - distance); y <= bottom; y++) {
                int across = distance - Math.abs(y - centre.y());
                for (int dx = -across; dx <= across; dx += Math.max(1, 2 * across)) {
                    var cell = new Cell(centre.x() + dx, y);
                    if (mayHoldHead(cell)) {
                        heads.add(cell);
                    }
                }
            }
        }
        return heads;
    }

    private boolean mayHoldHead(Cell cell) {
        return floor.contains(cell)
                && !itemCells.contains(cell)
                && !claimed.contains(cell)
                && !claimedRows.contains(cell.y());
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
                    : Stream.of(entered, entered.clockwise(), entered.counterclockwise());
            Optional<Direction> way = ways.filter(it -> vacant(cell, it.opposite(), taken)
                            .filter(behind -> !itemCells.contains(behind))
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
        return Direction.ALL.stream().anyMatch(way -> vacant(head, way, body).isPresent());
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
        return board.nextFloor(from, way).filter(cell -> !body.contains(cell) && !claimed.contains(cell));
    }
}
