package snakefx.bot;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import snakefx.engine.grid.Cell;
import snakefx.engine.grid.Size;
import snakefx.engine.state.GameView;
import snakefx.engine.state.Segment;
import snakefx.engine.state.SnakeView;

/**
 * Finds a way along the {@link Streets} to an apple, after which the body closes no ring. It grows all ways together, a
 * step at a time, and among those that arrive soon it takes the one that leaves the body best packed.
 */
final class StreetSearch {
    /** How many steps later than the first a way may arrive. */
    private static final int MAX_EXTRA_STEPS = 32;

    // What a step costs or earns, in steps. A body that hugs the edge and itself leaves the free cells in one piece.
    private static final double CENTRE_PENALTY = 0.25;
    private static final double BORDER_BONUS = 0.8;
    private static final double PATH_CONTACT_BONUS = 1.12;
    private static final double BODY_CONTACT_BONUS = 1.6;

    /** A snake that covers less of the board than this has less to gain from packing. */
    private static final double FULL_PACKING_COVERAGE = 0.13;

    /** What a step comes to on a well packed way. Ways that would lose even at this rate are given up. */
    private static final double OPTIMISTIC_STEP_COST = 0.4;

    /** A larger board has longer ways and larger labels, so it gets fewer labels: this over its places squared. */
    private static final double BEAM_BUDGET = 3e9;

    private static final int MIN_BEAM_WIDTH = 3;

    private final Streets streets;
    private final Size size;
    private final Cell[] cells;
    private final int beamWidth;
    private final double[] centrePenalties;
    /** For each cell and post, the steps until the tail has left it. */
    private final int[] occupiedUntil;

    private Layer layer;
    private Layer next;

    private List<Cell> apples = List.of();
    private final BitSet appleCells = new BitSet();
    private int length;
    private double packingWeight;
    private boolean loopsAllowed;
    private boolean mayFollowTail;
    private int maxSteps;
    private @Nullable SearchNode best;
    private double bestTotal;

    StreetSearch(Streets streets) {
        this.streets = streets;
        this.size = streets.size();
        this.cells = size.cells().toArray(Cell[]::new);
        this.beamWidth = (int) Math.max(MIN_BEAM_WIDTH, BEAM_BUDGET / streets.idCount() / streets.idCount());
        this.occupiedUntil = new int[streets.idCount()];
        this.layer = new Layer(streets);
        this.next = new Layer(streets);
        double farthest = (Math.min(size.width(), size.height()) - 1) / 2.0;
        this.centrePenalties = size.cells()
                .mapToDouble(cell -> Math.min(
                        Math.min(cell.x(), size.width() - 1 - cell.x()),
                        Math.min(cell.y(), size.height() - 1 - cell.y())))
                .map(distance -> CENTRE_PENALTY * distance / farthest)
                .toArray();
    }

    /** The cells to enter, up to an apple. With none on the board it is one safe step. */
    List<Cell> plan(GameView game) {
        prepare(game);
        for (int step = 1; step <= maxSteps && layer.size() > 0; step++) {
            next.clear();
            for (int slot = 0; slot < layer.size(); slot++) {
                expand(slot, 0, step);
                expand(slot, 1, step);
            }
            next.finish(layer, beamWidth, node -> node.rank() + distanceToApple(node.cell()));
            Layer done = layer;
            layer = next;
            next = done;
        }
        return Objects.requireNonNull(best, "a path without a loop can always be extended")
                .path(size);
    }

    private void prepare(GameView game) {
        SnakeView snake = game.player();
        length = snake.length();
        Arrays.fill(occupiedUntil, 0);
        int vacatedAt = length;
        for (Segment segment : snake.segments()) {
            int cell = size.indexOf(segment.cell());
            occupiedUntil[cell] = vacatedAt;
            occupiedUntil[streets.block(cell)] = Math.max(occupiedUntil[streets.block(cell)], vacatedAt);
            occupiedUntil[streets.corner(cell)] = Math.max(occupiedUntil[streets.corner(cell)], vacatedAt);
            vacatedAt--;
        }
        apples = List.copyOf(game.apples());
        appleCells.clear();
        apples.forEach(apple -> appleCells.set(size.indexOf(apple)));
        packingWeight = Math.min(1, length / (FULL_PACKING_COVERAGE * size.area()));
        // An apple that came up on the way would hold the tail back, and a debt would then not be paid in time.
        loopsAllowed = !game.applesMayAppear();
        mayFollowTail = streets.cycleSkipsOneCell() && length == size.area() - 1;
        maxSteps = size.area();
        best = null;
        layer.start(size.indexOf(snake.head()));
    }

    /** Tries one exit of one label's cell. By this step the tail has left every cell with a life below it. */
    private void expand(int slot, int axis, int step) {
        SearchNode node = layer.get(slot);
        int from = node.cell();
        int to = streets.exit(from, axis);
        if (to == Streets.NONE
                || occupiedUntil[to] >= (mayFollowTail ? step + 1 : step)
                || layer.hasVisited(slot, to)) {
            return;
        }
        int partner = streets.partner(from);
        int vertex = streets.linkedVertex(from, to);
        int loopUntil = node.loopUntil();
        double cost = centrePenalties[to];
        if (partner == Streets.NONE) {
            cost -= streets.onBorder(from) ? BORDER_BONUS : 0;
        } else if (layer.hasVisited(slot, partner)) {
            cost -= PATH_CONTACT_BONUS;
        } else if (layer.hasVisited(slot, vertex)) {
            // The way would close a ring with itself, which no tail opens in time.
            return;
        } else if (occupiedUntil[partner] >= step) {
            cost -= BODY_CONTACT_BONUS * (occupiedUntil[partner] - step + 1) / length;
        } else {
            loopUntil = Math.max(loopUntil, occupiedUntil[vertex]);
        }
        addSuccessor(to, node.cost() + packingWeight * cost, loopUntil < step ? 0 : loopUntil, slot, step);
    }

    private void addSuccessor(int cell, double cost, int loopUntil, int slot, int step) {
        if (loopUntil > 0 && !loopsAllowed) {
            return;
        }
        if (appleCells.get(cell) || apples.isEmpty()) {
            if (loopUntil == 0 && (best == null || step + cost < bestTotal)) {
                best = new SearchNode(cell, cost, 0, layer.get(slot), slot);
                bestTotal = step + cost;
                maxSteps = Math.min(maxSteps, step + MAX_EXTRA_STEPS);
            }
        } else if (best == null || canBeatBest(cell, cost, loopUntil, step)) {
            next.offer(cell, cost, loopUntil, layer.get(slot), slot);
        }
    }

    /** Whether a way can still arrive in time, and is not too far behind the best to catch up. */
    private boolean canBeatBest(int cell, double cost, int loopUntil, int step) {
        int minStepsLeft = Math.max(distanceToApple(cell), loopUntil + 1 - step);
        return step + minStepsLeft <= maxSteps && step + cost + OPTIMISTIC_STEP_COST * minStepsLeft < bestTotal;
    }

    private int distanceToApple(int index) {
        Cell cell = cells[index];
        int nearest = Integer.MAX_VALUE;
        for (int i = 0; i < apples.size(); i++) {
            nearest = Math.min(nearest, apples.get(i).distanceTo(cell));
        }
        return nearest;
    }
}
