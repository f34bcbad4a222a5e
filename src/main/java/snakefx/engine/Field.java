package snakefx.engine;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What lies on each cell just now, indexed so that no question costs more with a longer snake. */
final class Field {
    private static final int BLIND_TRIES = 32;

    private final Size size;
    private final @Nullable Snake[] bodies;
    private final List<Cell> apples = new ArrayList<>();
    private final List<Cell> applesView = Collections.unmodifiableList(apples);
    private final CellSet appleCells;
    private final CellSet free;

    /** Only cells of {@code floor} ever count as free. */
    Field(Size size, CellSet floor) {
        this.size = size;
        this.bodies = new Snake[size.area()];
        this.appleCells = new CellSet(size);
        this.free = floor;
    }

    @Nullable
    Snake snakeAt(Cell cell) {
        return bodies[size.indexOf(cell)];
    }

    boolean hasApple(Cell cell) {
        return appleCells.contains(cell);
    }

    List<Cell> apples() {
        return applesView;
    }

    /** An apple that lay on the cell is gone. */
    void cover(Cell cell, Snake snake) {
        bodies[size.indexOf(cell)] = snake;
        free.remove(cell);
        if (appleCells.remove(cell)) {
            apples.remove(cell);
        }
    }

    void uncover(Cell cell) {
        bodies[size.indexOf(cell)] = null;
        free.add(cell);
    }

    void addApple(Cell cell) {
        apples.add(cell);
        appleCells.add(cell);
        free.remove(cell);
    }

    /**
     * Draws uniformly from the free cells. Trying the whole board first makes two players with one seed meet the same
     * apples wherever their snakes lie. The last resort keeps a nearly full board quick.
     */
    Optional<Cell> drawFree(Rng rng) {
        if (free.isEmpty()) {
            return Optional.empty();
        }
        for (int i = 0; i < BLIND_TRIES; i++) {
            Cell cell = size.cellAt(rng.nextInt(size.area()));
            if (free.contains(cell)) {
                return Optional.of(cell);
            }
        }
        return Optional.of(free.get(rng.nextInt(free.size())));
    }
}
