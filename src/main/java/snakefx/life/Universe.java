package snakefx.life;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A running pattern. Only tiles that are awake are computed: those that changed in the last generation, or had a change
 * next to them. So still parts and empty space cost nothing. It is for one thread at a time.
 */
public final class Universe {
    /** With fewer tiles awake, handing work to another core costs more than it saves. */
    private static final int WORTH_SHARING = 512;

    private static final int SHARES = 16;

    private final Rule rule;
    private final Kernel kernel;
    private final TileMap tiles;
    private List<Tile> awake = new ArrayList<>();
    private long generation;

    public Universe(Pattern pattern) {
        rule = pattern.rule();
        generation = pattern.generation();
        kernel = new Kernel(rule);
        tiles = new TileMap(rule.world());
        paint(pattern.cells(), true);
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

    public boolean alive(long x, long y) {
        Tile tile = tiles.find(TileKey.of(x, y));
        return tile != null && (tile.rows[TileKey.offset(y)] >>> TileKey.offset(x) & 1) != 0;
    }

    /** Brings cells to life, or kills them. They must lie in the world. */
    public void paint(Cells cells, boolean alive) {
        for (var entry : cells.tiles.entrySet()) {
            Tile tile = tiles.obtain(entry.getKey());
            long[] brush = entry.getValue();
            for (int row = 0; row < brush.length; row++) {
                tile.next[row] = alive ? tile.rows[row] | brush[row] : tile.rows[row] & ~brush[row];
            }
            tile.noteChange();
            wake(tile);
            commit(tile);
        }
    }

    /** Runs on. Past the limit it stops at a whole generation, and throws a {@link LifeException}. */
    public void advance(long generations) {
        long end = generation + generations;
        while (generation < end && !awake.isEmpty()) {
            if (tiles.all().size() > TileKey.LIMIT) {
                throw TileKey.tooMany();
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
     * Looks at an area from afar, at the cost of that area alone. Of each square of {@code stride} cells a side that
     * holds life, it gives one cell or a few. The stride is a power of two.
     */
    public void survey(Bounds area, long stride, Runs found) {
        int side = (int) Math.min(stride, TileKey.SIDE);
        for (Tile tile : tiles.within(area)) {
            for (int row = 0; row < TileKey.SIDE; row += side) {
                long band = 0;
                for (int i = row; i < row + side; i++) {
                    band |= tile.rows[i];
                }
                while (band != 0) {
                    int column = Long.numberOfTrailingZeros(band) & -side;
                    found.add(tile.key.left() + column, tile.key.top() + row, 1);
                    band &= ~TileKey.span(column, column + side - 1);
                }
            }
        }
    }

    private void step() {
        List<Tile> due = awake;
        awake = new ArrayList<>(due.size());
        if (due.size() < WORTH_SHARING) {
            compute(due, kernel);
        } else {
            IntStream.range(0, SHARES)
                    .parallel()
                    .forEach(share -> compute(
                            due.subList(share * due.size() / SHARES, (share + 1) * due.size() / SHARES),
                            new Kernel(rule)));
        }
        for (Tile tile : due) {
            tile.awake = false;
        }
        for (Tile tile : due) {
            commit(tile);
        }
        for (Tile tile : due) {
            if (!tile.awake && tile.population() == 0) {
                tiles.remove(tile);
            }
        }
        generation++;
    }

    private static void compute(List<Tile> tiles, Kernel kernel) {
        for (Tile tile : tiles) {
            kernel.compute(tile);
        }
    }

    private void commit(Tile tile) {
        if (tile.disturbs != 0) {
            tile.swap();
        }
        for (int places = tile.disturbs; places != 0; places &= places - 1) {
            Tile neighbour = tiles.obtainBeside(tile, Integer.numberOfTrailingZeros(places));
            if (neighbour != null) {
                wake(neighbour);
            }
        }
    }

    private void wake(Tile tile) {
        if (!tile.awake) {
            tile.awake = true;
            awake.add(tile);
        }
    }
}
