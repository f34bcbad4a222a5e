package snakefx.engine;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import snakefx.engine.grid.Cell;
import snakefx.engine.grid.CellSet;
import snakefx.engine.grid.Size;
import snakefx.engine.state.Item;
import snakefx.engine.state.Rng;

/** What lies on each cell just now, indexed so that no question costs more with a longer snake. */
final class Occupancy {
    private static final int BLIND_TRIES = 32;

    private final Size size;
    /** How many segments lie on each cell. */
    private final int[] cover;

    private final @Nullable Item[] things;
    private final CellSet thingCells;
    private final List<Cell> apples = new ArrayList<>();
    private final List<Cell> applesView = Collections.unmodifiableList(apples);
    private final CellSet free;
    private int room;
    private long changes;

    /** No cell is free until there is {@link #addFloor floor}. */
    Occupancy(Size size) {
        this.size = size;
        this.cover = new int[size.area()];
        this.things = new Item[size.area()];
        this.thingCells = new CellSet(size);
        this.free = new CellSet(size);
    }

    /** For an empty field. */
    void addFloor(CellSet floor) {
        free.join(floor);
        room = free.size();
    }

    /** The floor that no lasting wall has taken. */
    int room() {
        return room;
    }

    long changes() {
        return changes;
    }

    int segmentsAt(Cell cell) {
        return size.contains(cell) ? cover[size.indexOf(cell)] : 0;
    }

    @Nullable
    Item itemAt(Cell cell) {
        return size.contains(cell) ? things[size.indexOf(cell)] : null;
    }

    boolean hasApple(Cell cell) {
        Item thing = itemAt(cell);
        return thing != null && thing.kind() == Item.Kind.APPLE;
    }

    boolean hasWall(Cell cell) {
        Item thing = itemAt(cell);
        return thing != null && thing.kind().blocks();
    }

    boolean free(Cell cell) {
        return free.contains(cell);
    }

    List<Cell> apples() {
        return applesView;
    }

    /** In reading order. */
    List<Item> items() {
        return thingCells.stream().map(this::itemAt).filter(Objects::nonNull).toList();
    }

    void cover(Cell cell) {
        cover[size.indexOf(cell)]++;
        free.remove(cell);
    }

    void uncover(Cell cell) {
        cover[size.indexOf(cell)]--;
        release(cell);
    }

    void put(Item thing) {
        Cell cell = thing.cell();
        if (thing.kind() != Item.Kind.APPLE) {
            remove(cell);
        } else if (!hasApple(cell)) {
            apples.add(cell);
        }
        room -= thing.kind().role() == Item.Role.LASTING_WALL ? 1 : 0;
        set(thing);
    }

    /** An apple keeps its age. */
    void move(Cell from, Item moved) {
        Collections.replaceAll(apples, from, moved.cell());
        remove(from);
        set(moved);
    }

    void remove(Cell cell) {
        if (hasApple(cell)) {
            apples.remove(cell);
        }
        things[size.indexOf(cell)] = null;
        thingCells.remove(cell);
        changes++;
        release(cell);
    }

    /**
     * Draws uniformly from the free cells that fit. Trying the whole board first makes two players with one seed meet
     * the same apples wherever their snakes lie. The draw by rank keeps a nearly full board quick.
     */
    Optional<Cell> drawFree(Rng rng, Predicate<Cell> fits) {
        if (free.isEmpty()) {
            return Optional.empty();
        }
        for (int i = 0; i < BLIND_TRIES; i++) {
            Cell cell = size.cellAt(rng.nextInt(size.area()));
            if (free.contains(cell) && fits.test(cell)) {
                return Optional.of(cell);
            }
        }
        return Optional.of(free.get(rng.nextInt(free.size()))).filter(fits).or(() -> {
            List<Cell> fitting = free.stream().filter(fits).toList();
            return fitting.isEmpty() ? Optional.empty() : Optional.of(rng.pick(fitting));
        });
    }

    private void set(Item thing) {
        things[size.indexOf(thing.cell())] = thing;
        thingCells.add(thing.cell());
        changes++;
        free.remove(thing.cell());
    }

    private void release(Cell cell) {
        if (segmentsAt(cell) == 0 && itemAt(cell) == null) {
            free.add(cell);
        }
    }
}
