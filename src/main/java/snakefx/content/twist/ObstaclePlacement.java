package snakefx.content.twist;

import java.util.ArrayDeque;
import java.util.HashSet;
import java.util.List;
import snakefx.engine.grid.Cell;
import snakefx.engine.grid.Direction;
import snakefx.engine.state.ItemType;
import snakefx.engine.twist.TwistContext;

/**
 * Tells where a twist may put an obstacle at random. It must not surprise a head, and it must make no dead end, because
 * a snake cannot back out of one.
 */
record ObstaclePlacement(TwistContext context) {
    private static final int CLEAR_OF_HEADS = 3;
    /** On a huge board, cells count as parted if a search of this many does not join them. */
    private static final int HUGE_BOARD_SEARCH = 256;

    boolean fits(Cell cell) {
        List<Cell> beside = waysOut(cell, cell);
        return context.distanceToHeads(cell) > CLEAR_OF_HEADS
                && beside.stream().allMatch(floor -> waysOut(floor, cell).size() > 1)
                && stayJoined(beside, cell);
    }

    /** Searches from one of the cells until it has met the others, which on open floor takes only a few steps. */
    private boolean stayJoined(List<Cell> cells, Cell obstacle) {
        var frontier = new ArrayDeque<>(cells.subList(0, Math.min(1, cells.size())));
        int limit = context.game().board().size().isHuge() ? HUGE_BOARD_SEARCH : Integer.MAX_VALUE;
        var reached = new HashSet<>(frontier);
        while (!frontier.isEmpty() && reached.size() <= limit && !reached.containsAll(cells)) {
            waysOut(frontier.remove(), obstacle).stream().filter(reached::add).forEach(frontier::add);
        }
        return reached.containsAll(cells);
    }

    /** Returns the open floor beside a cell, as it would be with the new obstacle in place. */
    private List<Cell> waysOut(Cell cell, Cell obstacle) {
        return Direction.ALL.stream()
                .flatMap(way -> context.game().board().nextFloor(cell, way).stream())
                .filter(next -> !next.equals(obstacle) && !hasObstacle(next))
                .distinct()
                .toList();
    }

    private boolean hasObstacle(Cell cell) {
        return context.game()
                .itemAt(cell)
                .map(item -> item.type().contact())
                .filter(contact -> contact == ItemType.Contact.BLOCK_FOR_GOOD || contact == ItemType.Contact.PUSH)
                .isPresent();
    }
}
