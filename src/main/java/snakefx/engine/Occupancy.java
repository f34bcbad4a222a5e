package snakefx.engine;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import snakefx.engine.grid.Cell;
import snakefx.engine.grid.CellSet;
import snakefx.engine.grid.Size;
import snakefx.engine.state.Item;
import snakefx.engine.state.ItemType;
import snakefx.engine.state.Rng;

/** The bodies, items and ground on each cell. They are indexed, so that no query gets slower as a snake grows. */
final class Occupancy {
    private static final int WHOLE_BOARD_TRIES = 32;
    /** A huge board gets this many further tries, in place of a search through all of its cells. */
    private static final int HUGE_BOARD_TRIES = 256;

    private final Size size;

    /** The cells that have a segment. One bit for each cell keeps a copy of the game small. */
    private final CellSet bodies;
    /** The number of further segments, on the few cells that have more than one. */
    private final TreeMap<Integer, Integer> overlaps;

    /** The items by the index of their cell, which keeps them in reading order. */
    private final TreeMap<Integer, Item> items;

    /** The ground seldom changes, so copies of a game share it until one of them changes it. */
    private TreeMap<Integer, Item> ground;

    private boolean sharesGround;
    private final List<Cell> apples;

    /** A copy of that list to hand out, which is made when it is asked for. */
    private @Nullable List<Cell> applesCopy;

    /** Where each apple stands in the list. Only moving apples need it, so it is made when one moves. */
    private @Nullable Map<Cell, Integer> appleRanks;

    private final CellSet free;
    private final int floorCells;
    private long itemChanges;

    /** Creates an empty board, on which every cell of {@code floor} is free. */
    Occupancy(Size size, CellSet floor) {
        this.size = size;
        bodies = new CellSet(size);
        overlaps = new TreeMap<>();
        items = new TreeMap<>();
        ground = new TreeMap<>();
        apples = new ArrayList<>();
        free = floor.copy();
        floorCells = floor.size();
    }

    Occupancy(Occupancy original) {
        size = original.size;
        bodies = original.bodies.copy();
        overlaps = new TreeMap<>(original.overlaps);
        items = new TreeMap<>(original.items);
        ground = original.ground;
        sharesGround = true;
        original.sharesGround = true;
        apples = new ArrayList<>(original.apples);
        applesCopy = original.applesCopy;
        free = original.free.copy();
        floorCells = original.floorCells;
        itemChanges = original.itemChanges;
    }

    /** Returns how many cells the snakes could reach at the start. */
    int floorCells() {
        return floorCells;
    }

    long itemChanges() {
        return itemChanges;
    }

    int segmentsAt(Cell cell) {
        return bodies.contains(cell) ? 1 + overlaps.getOrDefault(size.indexOf(cell), 0) : 0;
    }

    @Nullable
    Item itemAt(Cell cell) {
        return find(items, cell);
    }

    @Nullable
    Item groundAt(Cell cell) {
        return find(ground, cell);
    }

    boolean has(ItemType.Contact contact, Cell cell) {
        Item item = itemAt(cell);
        return item != null && item.type().contact() == contact;
    }

    boolean hasWall(Cell cell) {
        Item item = itemAt(cell);
        return item != null && item.type().isWall();
    }

    boolean isFree(Cell cell) {
        return free.contains(cell);
    }

    List<Cell> apples() {
        if (applesCopy == null) {
            applesCopy = List.copyOf(apples);
        }
        return applesCopy;
    }

    List<Item> items() {
        return List.copyOf(items.values());
    }

    List<Item> ground() {
        return List.copyOf(ground.values());
    }

    void addSegment(Cell cell) {
        if (!bodies.add(cell)) {
            overlaps.merge(size.indexOf(cell), 1, Integer::sum);
        }
        free.remove(cell);
    }

    void removeSegment(Cell cell) {
        if (overlaps.containsKey(size.indexOf(cell))) {
            overlaps.computeIfPresent(size.indexOf(cell), (same, count) -> count > 1 ? count - 1 : null);
        } else {
            bodies.remove(cell);
        }
        freeIfEmpty(cell);
    }

    /** Puts an item in place of the one that its cell had. An apple that replaces an apple keeps that one's age. */
    void put(Item item) {
        Cell cell = item.cell();
        if (item.type().isGround()) {
            ownGround().put(size.indexOf(cell), item);
        } else {
            if (!item.is(ItemType.APPLE) || !has(ItemType.Contact.EAT, cell)) {
                remove(cell);
                if (item.is(ItemType.APPLE)) {
                    apples.add(cell);
                    appleRanks = null;
                    applesCopy = null;
                }
            }
            items.put(size.indexOf(cell), item);
        }
        free.remove(cell);
        itemChanges++;
    }

    /** Moves an item to a cell that has none. An apple keeps its age. */
    void move(Cell from, Item moved) {
        if (moved.is(ItemType.APPLE)) {
            Map<Cell, Integer> ranks = appleRanks();
            int rank = Objects.requireNonNull(ranks.remove(from));
            ranks.put(moved.cell(), rank);
            apples.set(rank, moved.cell());
            applesCopy = null;
        }
        items.remove(size.indexOf(from));
        freeIfEmpty(from);
        items.put(size.indexOf(moved.cell()), moved);
        free.remove(moved.cell());
        itemChanges++;
    }

    void remove(Cell cell) {
        Item item = items.remove(size.indexOf(cell));
        if (item != null) {

            if (item.is(ItemType.APPLE)) {
                apples.remove(cell);
                appleRanks = null;
                applesCopy = null;
            }
            freeIfEmpty(cell);
            itemChanges++;
        }
    }

    void removeGround(Cell cell) {
        if (ownGround().remove(size.indexOf(cell)) != null) {
            freeIfEmpty(cell);
            itemChanges++;
        }
    }

    /** Implements {@link TwistContext#drawFree}. */
    Optional<Cell> drawFree(Rng rng, Predicate<Cell> fits) {
        return drawQuickly(rng, fits)
                .or(() -> size.isHuge() ? tryAnywhere(rng, HUGE_BOARD_TRIES, fits) : search(rng, free, fits));
    }

    /** Implements {@link TwistContext#drawFreeAmong}. */
    Optional<Cell> drawFreeAmong(Rng rng, CellSet cells, Predicate<Cell> fits) {
        return drawQuickly(rng, cell -> cells.contains(cell) && fits.test(cell)).or(() -> search(rng, cells, fits));
    }

    /**
     * The first tries are over the whole board, so that two players with one seed meet the same apples wherever their
     * snakes lie. The draw by rank keeps a nearly full board quick.
     */
    private Optional<Cell> drawQuickly(Rng rng, Predicate<Cell> fits) {
        return free.isEmpty()
                ? Optional.empty()
                : tryAnywhere(rng, WHOLE_BOARD_TRIES, fits)
                        .or(() ->
                                Optional.of(free.get(rng.nextInt(free.size()))).filter(fits));
    }

    private Optional<Cell> tryAnywhere(Rng rng, int tries, Predicate<Cell> fits) {
        for (int i = 0; i < tries; i++) {
            Cell cell = size.cellAt(rng.nextInt(size.area()));
            if (free.contains(cell) && fits.test(cell)) {
                return Optional.of(cell);
            }
        }
        return Optional.empty();
    }

    private Optional<Cell> search(Rng rng, CellSet cells, Predicate<Cell> fits) {
        List<Cell> fitting = cells.stream().filter(free::contains).filter(fits).toList();
        return fitting.isEmpty() ? Optional.empty() : Optional.of(rng.pick(fitting));
    }

    /**
     * Returns a layer's item on a cell, or null. Most cells that a step asks about are free, and those need no search.
     */
    private @Nullable Item find(Map<Integer, Item> layer, Cell cell) {
        return layer.isEmpty() || free.contains(cell) || !size.contains(cell) ? null : layer.get(size.indexOf(cell));
    }

    private Map<Cell, Integer> appleRanks() {
        if (appleRanks == null) {
            appleRanks = new LinkedHashMap<>();
            for (Cell apple : apples) {
                appleRanks.put(apple, appleRanks.size());
            }
        }
        return appleRanks;
    }

    private Map<Integer, Item> ownGround() {
        if (sharesGround) {
            ground = new TreeMap<>(ground);
            sharesGround = false;
        }
        return ground;
    }

    private void freeIfEmpty(Cell cell) {
        if (segmentsAt(cell) == 0 && itemAt(cell) == null && groundAt(cell) == null) {
            free.add(cell);
        }
    }
}
