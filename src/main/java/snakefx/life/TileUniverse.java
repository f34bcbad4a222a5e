package snakefx.life;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.TreeMap;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;

/**
 * Runs a pattern in tiles of 64x64 cells. It computes only the active tiles, which changed in the last generation or
 * had a change next to them, so still lifes and empty space cost nothing.
 */
final class TileUniverse implements Universe {
    /**
     * A pattern must begin this near to the middle, from where it would need years to reach the end of the coordinates.
     */
    private static final long FARTHEST_START = 5 * World.MAX_COORDINATE;
    /** With fewer active tiles than this, handing work to other cores costs more than it saves. */
    private static final int MIN_PARALLEL_TILES = 512;

    private static final int PARALLEL_CHUNKS = 16;

    private final Rule rule;
    private final ThreadLocal<TileKernel> kernels;
    private final TileMap tiles;
    private List<Tile> active = new ArrayList<>();
    private long generation;

    TileUniverse(Pattern pattern) {
        rule = pattern.rule();
        generation = pattern.generation();
        kernels = ThreadLocal.withInitial(() -> new TileKernel(pattern.rule()));
        tiles = new TileMap(rule.world());
        // In reading order, a tile's neighbours are still in the processor's cache when it is computed.
        new TreeMap<>(pattern.cells().unpacked().tiles).forEach(this::add);
    }

    static boolean canRun(LiveCells cells) {
        return cells.tileCount() <= TileKey.MAX_TILES && cells.isWithin(FARTHEST_START);
    }

    @Override
    public long generation() {
        return generation;
    }

    int activeCount() {
        return active.size();
    }

    boolean isOverfull() {
        return tiles.all().size() > TileKey.MAX_TILES;
    }

    @Override
    public void advance(long generations, BooleanSupplier stop) {
        long end = Pattern.generationAfter(generation, generations);
        while (generation < end && !active.isEmpty()) {
            if (isOverfull()) {
                throw TileKey.tooManyTiles();
            }
            step();
            if (stop.getAsBoolean()) {
                return;
            }
        }
        generation = end;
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

    private void add(TileKey key, long[] rows) {
        Tile tile = tiles.getOrCreate(key);
        tile.setNext(rows, 0);
        commit(tile);
    }

    private void step() {
        List<Tile> current = active;
        active = new ArrayList<>(current.size());
        if (current.size() < MIN_PARALLEL_TILES) {
            kernels.get().compute(current, 0, current.size());
        } else {
            IntStream.range(0, PARALLEL_CHUNKS)
                    .parallel()
                    .forEach(chunk -> kernels.get()
                            .compute(
                                    current,
                                    chunk * current.size() / PARALLEL_CHUNKS,
                                    (chunk + 1) * current.size() / PARALLEL_CHUNKS));
        }
        generation++;
        // The tiles that stay active are listed first, so that they keep their order.
        for (Tile tile : current) {
            if (tile.tilesToActivate != 0) {
                activate(tile);
            }
        }
        for (Tile tile : current) {
            commit(tile);
        }
        for (Tile tile : current) {
            if (tile.activeIn != generation && tile.isEmpty()) {
                tiles.remove(tile);
            }
        }
    }

    private void commit(Tile tile) {
        if (tile.tilesToActivate != 0) {
            tile.swap();
        }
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
