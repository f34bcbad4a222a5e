package snakefx.life;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;

/**
 * Runs a pattern in tiles of 64x64 cells. A step takes several generations. It computes only the active tiles, which
 * the last step changed or had a change near, so empty space, still lifes and the common oscillators cost nothing.
 */
final class TileUniverse implements Universe {
    /**
     * A pattern must begin this near to the middle, from where it would need years to reach the end of the coordinates.
     */
    private static final long FARTHEST_START = 5 * World.MAX_COORDINATE;
    /** The periods of nearly all oscillators in a soup divide this number of generations. */
    private static final int LONGEST_STEP = 12;

    /** With fewer generations of tiles in a step than this, handing work to other cores costs more than it saves. */
    private static final int LEAST_PARALLEL_WORK = 512;

    private static final int PARALLEL_CHUNKS = 16;

    private final Rule rule;
    private final ThreadLocal<TileKernel> kernels;
    private final TileMap tiles;
    private final int longestStep;
    private List<Tile> active = new ArrayList<>();
    private long generation;

    /** These are the generations of each step. What is active is known only for steps of this length. */
    private int stride;

    TileUniverse(Pattern pattern) {
        rule = pattern.rule();
        generation = pattern.generation();
        kernels = ThreadLocal.withInitial(() -> new TileKernel(pattern.rule()));
        tiles = new TileMap(rule.world());
        longestStep = longestStepIn(rule.world());
        pattern.cells()
                .unpacked()
                .tiles
                .forEach((key, rows) -> System.arraycopy(rows, 0, tiles.getOrCreate(key).rows, 0, rows.length));
    }

    static boolean canRun(LiveCells cells) {
        return cells.tileCount() <= TileKey.MAX_TILES && cells.isWithin(FARTHEST_START);
    }

    @Override
    public long generation() {
        return generation;
    }

    /** Returns how many tiles a step computes. A batch that is not full costs as much as a full one. */
    int tilesPerStep() {
        return (active.size() + TileKernel.BATCH - 1) / TileKernel.BATCH * TileKernel.BATCH;
    }

    boolean isOverfull() {
        return tiles.all().size() > TileKey.MAX_TILES;
    }

    @Override
    public void advance(long generations, BooleanSupplier stop) {
        long end = Pattern.generationAfter(generation, generations);
        while (generation < end) {
            if (isOverfull()) {
                throw TileKey.tooManyTiles();
            }
            int wanted = (int) Math.min(longestStep, end - generation);
            if (wanted != stride) {
                stride = wanted;
                activateAll();
            } else if (active.isEmpty()) {
                generation = end - (end - generation) % stride;
            } else {
                step();
            }
            if (stop.getAsBoolean()) {
                return;
            }
        }
    }

    @Override
    public Pattern snapshot() {
        var copy = new HashMap<TileKey, long[]>();
        for (Tile tile : tiles.all()) {
            if (!tile.isEmpty()) {
                copy.put(tile.key, tile.copyOfRows());
            }
        }
        return new Pattern(rule, generation, new Cells(copy));
    }

    /**
     * A step may reach no farther than the narrowest tile is wide. A box has to clear its border in each generation.
     */
    private static int longestStepIn(World world) {
        Bounds bounds = world.bounds();
        return world.isUnbounded()
                ? LONGEST_STEP
                : !world.wraps()
                        ? 1
                        : IntStream.of(
                                        LONGEST_STEP,
                                        TileKey.SIDE - TileKey.offset(bounds.left()),
                                        TileKey.SIDE - TileKey.offset(bounds.top()),
                                        TileKey.offset(bounds.right()) + 1,
                                        TileKey.offset(bounds.bottom()) + 1)
                                .min()
                                .orElseThrow();
    }

    /** Takes every live cell for a change. */
    private void activateAll() {
        // In reading order, a tile's neighbours are still in the processor's cache when it is computed.
        active = new ArrayList<>(tiles.all());
        active.sort(Comparator.comparing(tile -> tile.key));
        List<Tile> all = List.copyOf(active);
        all.forEach(tile -> tile.activeIn = generation);
        for (Tile tile : all) {
            Arrays.fill(tile.next, 0);
            tile.findChanges(stride);
            activateNeighbours(tile);
        }
    }

    private void step() {
        List<Tile> current = active;
        active = new ArrayList<>(current.size());
        if (current.size() * stride < LEAST_PARALLEL_WORK) {
            kernels.get().compute(current, stride);
        } else {
            IntStream.range(0, PARALLEL_CHUNKS)
                    .parallel()
                    .forEach(chunk -> kernels.get()
                            .compute(
                                    current.subList(
                                            chunk * current.size() / PARALLEL_CHUNKS,
                                            (chunk + 1) * current.size() / PARALLEL_CHUNKS),
                                    stride));
        }
        generation += stride;
        // The tiles that stay active are listed first, so that they keep their order.
        for (Tile tile : current) {
            if (tile.tilesToActivate != 0) {
                tile.swap();
                activate(tile);
            }
        }
        current.forEach(this::activateNeighbours);
        for (Tile tile : current) {
            if (tile.activeIn != generation && tile.isEmpty()) {
                tiles.remove(tile);
            }
        }
    }

    private void activateNeighbours(Tile tile) {
        for (int directions = tile.tilesToActivate; directions != 0; directions &= directions - 1) {
            Tile neighbour = tiles.getOrCreateNeighbour(tile, Integer.numberOfTrailingZeros(directions));
            if (neighbour != null) {
                activate(neighbour);
            }
        }
    }

    private void activate(Tile tile) {
        if (tile.activeIn != generation) {
            tile.activeIn = generation;
            active.add(tile);
        }
    }
}
