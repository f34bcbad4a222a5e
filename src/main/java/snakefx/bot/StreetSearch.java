package snakefx.bot;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import snakefx.engine.grid.Cell;
import snakefx.engine.grid.Size;
import snakefx.engine.state.GameView;
import snakefx.engine.state.Segment;
import snakefx.engine.state.SnakeView;

/**
 * Finds a path along the {@link Streets} to an apple, after which the body forms no loop. This beam search extends all
 * paths one step at a time. Among the paths that arrive early, it picks the one that packs the body best.
 */
final class StreetSearch {
    /** A path may reach an apple at most this many steps after the first path that does. */
    private static final int MAX_EXTRA_STEPS = 32;

    // These penalties and bonuses are measured in steps. They favour a body that stays next to the border and to
    // itself, because that keeps the free cells connected.
    private static final double CENTRE_PENALTY = 0.25;
    private static final double BORDER_BONUS = 0.8;
    private static final double PATH_CONTACT_BONUS = 1.12;
    private static final double BODY_CONTACT_BONUS = 1.6;

    /** A snake that covers less of the board than this gains less from packing, so packing is weighted less. */
    private static final double FULL_PACKING_COVERAGE = 0.13;

    /** A step on a well-packed path costs about this much. Paths that would lose even at this rate are pruned. */
    private static final double OPTIMISTIC_STEP_COST = 0.4;

    /**
     * The beam width is this budget divided by the square of the id count, because a larger board has both longer paths
     * and larger visited sets.
     */
    private static final double BEAM_BUDGET = 3e9;

    private static final int MIN_BEAM_WIDTH = 3;

    private final Streets streets;
    private final Size size;
    private final int beamWidth;
    /** The penalty of a cell, by its distance from the border. */
    private final double[] centrePenalties;
    /** Each cell and vertex maps to the step on which the tail leaves it, or to 0 if it is free. */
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
        this.beamWidth = (int) Math.max(MIN_BEAM_WIDTH, BEAM_BUDGET / streets.idCount() / streets.idCount());
        this.occupiedUntil = new int[streets.idCount()];
        this.layer = new Layer(streets);
        this.next = new Layer(streets);
        double farthest = (Math.min(size.width(), size.height()) - 1) / 2.0;
        this.centrePenalties = IntStream.rangeClosed(0, (int) farthest)
                .mapToDouble(distance -> CENTRE_PENALTY * distance / farthest)
                .toArray();
    }

    /** Returns the cells to enter, ending on an apple. If the board has no apple, the path is one safe step. */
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
        apples = game.apples();
        appleCells.clear();
        apples.forEach(apple -> appleCells.set(size.indexOf(apple)));
        packingWeight = Math.min(1, length / (FULL_PACKING_COVERAGE * size.area()));
        // Eating an apple that appears on the path would delay the tail, which would then open a loop too late.
        loopsAllowed = !game.applesMayAppear();
        mayFollowTail = streets.cycleSkipsOneCell() && length == size.area() - 1;
        maxSteps = size.area();
        best = null;
        layer.start(size.indexOf(snake.head()));
    }

    /** Tries one exit from a node's cell. A cell is free if its {@link #occupiedUntil} is less than {@code step}. */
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
        double cost = centrePenalties[distanceToBorder(size.cellAt(to))];
        if (partner == Streets.NONE) {
            cost -= streets.onBorder(from) ? BORDER_BONUS : 0;
        } else if (layer.hasVisited(slot, partner)) {
            cost -= PATH_CONTACT_BONUS;
        } else if (layer.hasVisited(slot, vertex)) {
            // The path would close a loop with itself, which the tail cannot open in time.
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

    /** Returns whether a path can still arrive in time, and is close enough to the best path to catch up. */
    private boolean canBeatBest(int cell, double cost, int loopUntil, int step) {
        int minStepsLeft = Math.max(distanceToApple(cell), loopUntil + 1 - step);
        return step + minStepsLeft <= maxSteps && step + cost + OPTIMISTIC_STEP_COST * minStepsLeft < bestTotal;
    }

    private int distanceToBorder(Cell cell) {
        return Math.min(
                Math.min(cell.x(), size.width() - 1 - cell.x()), Math.min(cell.y(), size.height() - 1 - cell.y()));
    }

    private int distanceToApple(int index) {
        Cell cell = size.cellAt(index);
        int nearest = Integer.MAX_VALUE;
        for (int i = 0; i < apples.size(); i++) {
            nearest = Math.min(nearest, apples.get(i).distanceTo(cell));
        }
        return nearest;
    }
}
