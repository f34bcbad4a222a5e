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
    private static final int SLACK = 32;

    // What a step costs or earns, in steps. A body that hugs the edge and itself leaves the free cells in one piece.
    private static final double IN_THE_MIDDLE = 0.25;
    private static final double HUGS_EDGE = 0.8;
    private static final double HUGS_NEW_BODY = 1.12;
    private static final double HUGS_OLD_BODY = 1.6;

    /** A snake that covers less of the board than this has less to gain from packing. */
    private static final double SHORT = 0.13;

    /** What a step comes to on a well packed way. Ways that would lose even at this rate are given up. */
    private static final double HOPED_PRICE_OF_A_STEP = 0.4;

    /** A larger board has longer ways and larger labels, so it gets fewer labels: this over its places squared. */
    private static final double EFFORT = 3e9;

    private static final int FEWEST_LABELS = 3;

    private final Streets streets;
    private final Size size;
    private final Cell[] cells;
    private final int mostLabels;
    private final double[] awayFromEdge;
    /** For each cell and post, the steps until the tail has left it. */
    private final int[] life;

    private Layer layer;
    private Layer next;

    private List<Cell> apples = List.of();
    private final BitSet appleCells = new BitSet();
    private int length;
    private double packing;
    private boolean mayOwe;
    private boolean mayFollowTail;
    private int deadline;
    private @Nullable SearchNode best;
    private double bestTotal;

    StreetSearch(Streets streets) {
        this.streets = streets;
        this.size = streets.size();
        this.cells = size.cells().toArray(Cell[]::new);
        this.mostLabels = (int) Math.max(FEWEST_LABELS, EFFORT / streets.places() / streets.places());
        this.life = new int[streets.places()];
        this.layer = new Layer(streets);
        this.next = new Layer(streets);
        double farthest = (Math.min(size.width(), size.height()) - 1) / 2.0;
        this.awayFromEdge = size.cells()
                .mapToDouble(cell -> Math.min(
                        Math.min(cell.x(), size.width() - 1 - cell.x()),
                        Math.min(cell.y(), size.height() - 1 - cell.y())))
                .map(distance -> IN_THE_MIDDLE * distance / farthest)
                .toArray();
    }

    /** The cells to enter, up to an apple. With none on the board it is one safe step. */
    List<Cell> plan(GameView game) {
        prepare(game);
        for (int step = 1; step <= deadline && layer.size() > 0; step++) {
            next.clear();
            for (int slot = 0; slot < layer.size(); slot++) {
                extend(slot, 0, step);
                extend(slot, 1, step);
            }
            next.close(layer, mostLabels, label -> label.rank() + toApple(label.cell()));
            Layer done = layer;
            layer = next;
            next = done;
        }
        return Objects.requireNonNull(best, "a way without debt always goes on").path(size);
    }

    private void prepare(GameView game) {
        SnakeView snake = game.player();
        length = snake.length();
        Arrays.fill(life, 0);
        int left = length;
        for (Segment segment : snake.segments()) {
            int cell = size.indexOf(segment.cell());
            life[cell] = left;
            life[streets.block(cell)] = Math.max(life[streets.block(cell)], left);
            life[streets.corner(cell)] = Math.max(life[streets.corner(cell)], left);
            left--;
        }
        apples = List.copyOf(game.apples());
        appleCells.clear();
        apples.forEach(apple -> appleCells.set(size.indexOf(apple)));
        packing = Math.min(1, length / (SHORT * size.area()));
        // An apple that came up on the way would hold the tail back, and a debt would then not be paid in time.
        mayOwe = !game.applesMayAppear();
        mayFollowTail = streets.leaveOneOut() && length == size.area() - 1;
        deadline = size.area();
        best = null;
        layer.start(size.indexOf(snake.head()));
    }

    /** Tries one exit of one label's cell. By this step the tail has left every cell with a life below it. */
    private void extend(int slot, int way, int step) {
        SearchNode label = layer.get(slot);
        int from = label.cell();
        int to = streets.exit(from, way);
        if (to == Streets.NONE || life[to] >= (mayFollowTail ? step + 1 : step) || layer.touches(slot, to)) {
            return;
        }
        int partner = streets.partner(from);
        int post = streets.postReached(from, to);
        int debt = label.debt();
        double cost = awayFromEdge[to];
        if (partner == Streets.NONE) {
            cost -= streets.onRim(from) ? HUGS_EDGE : 0;
        } else if (layer.touches(slot, partner)) {
            cost -= HUGS_NEW_BODY;
        } else if (layer.touches(slot, post)) {
            // The way would close a ring with itself, which no tail opens in time.
            return;
        } else if (life[partner] >= step) {
            cost -= HUGS_OLD_BODY * (life[partner] - step + 1) / length;
        } else {
            debt = Math.max(debt, life[post]);
        }
        reach(to, label.cost() + packing * cost, debt < step ? 0 : debt, slot, step);
    }

    private void reach(int cell, double cost, int debt, int slot, int step) {
        if (debt > 0 && !mayOwe) {
            return;
        }
        if (appleCells.get(cell) || apples.isEmpty()) {
            if (debt == 0 && (best == null || step + cost < bestTotal)) {
                best = new SearchNode(cell, cost, 0, layer.get(slot), slot);
                bestTotal = step + cost;
                deadline = Math.min(deadline, step + SLACK);
            }
        } else if (best == null || hopeful(cell, cost, debt, step)) {
            next.offer(cell, cost, debt, layer.get(slot), slot);
        }
    }

    /** Whether a way can still arrive in time, and is not too far behind the best to catch up. */
    private boolean hopeful(int cell, double cost, int debt, int step) {
        int toGo = Math.max(toApple(cell), debt + 1 - step);
        return step + toGo <= deadline && step + cost + HOPED_PRICE_OF_A_STEP * toGo < bestTotal;
    }

    private int toApple(int index) {
        Cell cell = cells[index];
        int nearest = Integer.MAX_VALUE;
        for (int i = 0; i < apples.size(); i++) {
            nearest = Math.min(nearest, apples.get(i).distanceTo(cell));
        }
        return nearest;
    }
}
