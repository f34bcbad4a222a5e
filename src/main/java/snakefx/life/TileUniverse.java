package snakefx.life;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A universe runs a pattern. It computes only the active tiles, which changed in the last generation or had a change
 * next to them, so still lifes and empty space cost nothing. It is not thread-safe.
 */
public final class TileUniverse {
    /** With fewer active tiles than this, handing work to other cores costs more than it saves. */
    private static final int MIN_PARALLEL_TILES = 512;

    private static final int PARALLEL_CHUNKS = 16;

    private final Rule rule;
    private final TileKernel kernel;
    private final TileMap tiles;
    private List<Tile> active = new ArrayList<>();
    private long generation;

    public TileUniverse(Pattern pattern) {
        rule = pattern.rule();
        generation = pattern.generation();
        kernel = new TileKernel(rule);
        tiles = new TileMap(rule.world());
        setCells(pattern.cells(), true);
    }

    public Rule rule() {
        return rule;
    }

    public long generation() {
        return generation;
    }

    public long population() {
        long population = 0;
        for (Tile tile : tiles.all()) {
            population += tile.population();
        }
        return population;
    }

    public boolean isAlive(long x, long y) {
        Tile tile = tiles.find(TileKey.of(x, y));
        return tile != null && (tile.rows[TileKey.offset(y)] >>> TileKey.offset(x) & 1) != 0;
    }

    /** Makes the cells alive or dead. They must lie inside the world. */
    public void setCells(Cells cells, boolean alive) {
        for (var entry : cells.tiles.entrySet()) {
            Tile tile = tiles.getOrCreate(entry.getKey());
            long[] mask = entry.getValue();
            for (int row = 0; row < mask.length; row++) {
                tile.next[row] = alive ? tile.rows[row] | mask[row] : tile.rows[row] & ~mask[row];
            }
            tile.findTilesToActivate();
            activate(tile);
            commit(tile);
        }
    }

    /**
     * Runs the given number of generations. If the pattern exceeds the tile limit, this stops after a complete
     * generation and throws a {@link LifeException}.
     */
    public void advance(long generations) {
        long end = generation + generations;
        while (generation < end && !active.isEmpty()) {
            if (tiles.all().size() > TileKey.MAX_TILES) {
                throw TileKey.tooManyTiles();
            }
            step();
        }
        generation = end;
    }

    public Pattern snapshot() {
        var copy = new HashMap<TileKey, long[]>();
        for (Tile tile : tiles.all()) {
            if (tile.population() > 0) {
                copy.put(tile.key, tile.rows.clone());
            }
        }
        return new Pattern(rule, generation, new Cells(copy));
    }

    /**
     * Downsamples an area for a zoomed-out view, in time that depends only on that area. It reports one cell, or a few,
     * for each square of side {@code stride} that has a live cell. The stride must be a power of two.
     */
    public void downsample(Bounds area, long stride, RunConsumer consumer) {
        int side = (int) Math.min(stride, TileKey.SIDE);
        for (Tile tile : tiles.overlapping(area)) {
            for (int row = 0; row < TileKey.SIDE; row += side) {
                long mergedRows = 0;
                for (int i = row; i < row + side; i++) {
                    mergedRows |= tile.rows[i];
                }
                while (mergedRows != 0) {
                    int column = Long.numberOfTrailingZeros(mergedRows) & -side;
                    consumer.add(tile.key.left() + column, tile.key.top() + row, 1);
                    mergedRows &= ~TileKey.bitMask(column, column + side - 1);
                }
            }
        }
    }

    private void step() {
        List<Tile> current = active;
        active = new ArrayList<>(current.size());
        if (current.size() < MIN_PARALLEL_TILES) {
            compute(current, kernel);
        } else {
            IntStream.range(0, PARALLEL_CHUNKS)
                    .parallel()
                    .forEach(chunk -> compute(
                            current.subList(
                                    chunk * current.size() / PARALLEL_CHUNKS,
                                    (chunk + 1) * current.size() / PARALLEL_CHUNKS),
                            new TileKernel(rule)));
        }
        for (Tile tile : current) {
            tile.active = false;
        }
        for (Tile tile : current) {
            commit(tile);
        }
        for (Tile tile : current) {
            if (!tile.active && tile.population() == 0) {
                tiles.remove(tile);
            }
        }
        generation++;
    }

    private static void compute(List<Tile> tiles, TileKernel kernel) {
        for (Tile tile : tiles) {
            kernel.compute(tile);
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
        if (!tile.active) {
            tile.active = true;
            active.add(tile);
        }
    }
}
