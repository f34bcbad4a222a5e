package snakefx.life;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Live cells in tiles. Only occupied tiles use memory, however far apart they lie. */
public final class Cells implements LiveCells {
    public static final Cells NONE = new Cells(Map.of());

    public static final int MOST_TILES = TileKey.MAX_TILES;
    private static final long BYTES_A_TILE = (long) TileKey.SIDE * Long.BYTES;
    static final long MOST_BYTES = TileKey.MAX_TILES * BYTES_A_TILE;

    /** Every tile in this map has at least one live cell. */
    final Map<TileKey, long[]> tiles;

    Cells(Map<TileKey, long[]> tiles) {
        this.tiles = tiles;
    }

    @Override
    public double tileCount() {
        return tiles.size();
    }

    @Override
    public BigInteger population() {
        long population = 0;
        for (long[] rows : tiles.values()) {
            for (long row : rows) {
                population += Long.bitCount(row);
            }
        }
        return BigInteger.valueOf(population);
    }

    @Override
    public Optional<Bounds> boundingBox() {
        return tiles.entrySet().stream()
                .map(tile -> extent(tile.getValue())
                        .moved(tile.getKey().left(), tile.getKey().top()))
                .reduce(Bounds::union);
    }

    @Override
    public void forEachRow(Bounds area, RowConsumer consumer) {
        tiles.forEach((key, rows) -> {
            if (area.overlaps(key.bounds())) {
                for (int row = 0; row < rows.length; row++) {
                    if (rows[row] != 0) {
                        consumer.addRow(key.left(), key.top() + row, rows[row]);
                    }
                }
            }
        });
    }

    @Override
    public void addTo(DensityGrid grid) {
        forEachRow(grid.area(), grid);
    }

    @Override
    public Cells with(Cells cells, boolean alive) {
        var changed = new HashMap<>(tiles);
        cells.tiles.forEach((key, mask) -> changed.compute(key, (same, old) -> {
            long[] rows = old == null ? new long[TileKey.SIDE] : old.clone();
            Arrays.setAll(rows, row -> alive ? rows[row] | mask[row] : rows[row] & ~mask[row]);
            return Arrays.stream(rows).allMatch(row -> row == 0) ? null : rows;
        }));
        return new Cells(changed);
    }

    @Override
    public long bytes() {
        return tiles.size() * BYTES_A_TILE;
    }

    @Override
    public Cells unpacked() {
        return this;
    }

    @Override
    public Quadtree packed() {
        return QuadtreePacker.pack(this);
    }

    /** Returns the cells moved by an offset, without those that then lie outside an area. */
    public Cells moved(long dx, long dy, Bounds area) {
        var moved = new Builder(area);
        forEachRow(area.moved(-dx, -dy), (x, y, bits) -> moved.addRow(x + dx, y + dy, bits));
        return moved.build();
    }

    /** Reports the live cells in row-major order. A long run may be split into parts. */
    public void forEachRun(RunConsumer consumer) {
        List<TileKey> keys = new ArrayList<>(tiles.keySet());
        keys.sort(null);
        List<long[]> rows = keys.stream().map(tiles::get).toList();
        int first = 0;
        while (first < keys.size()) {
            int end = first;
            while (end < keys.size() && keys.get(end).y() == keys.get(first).y()) {
                end++;
            }
            for (int row = 0; row < TileKey.SIDE; row++) {
                for (int i = first; i < end; i++) {
                    consumer.addRow(keys.get(i).left(), keys.get(i).top() + row, rows.get(i)[row]);
                }
            }
            first = end;
        }
    }

    @Override
    public boolean equals(Object other) {
        return other == this
                || (other instanceof Cells cells
                        && tiles.size() == cells.tiles.size()
                        && tiles.keySet().stream()
                                .allMatch(key -> Arrays.equals(tiles.get(key), cells.tiles.get(key))));
    }

    @Override
    public int hashCode() {
        return tiles.keySet().hashCode();
    }

    /** Returns the bounding box of up to 64 rows, which must hold a live cell. */
    static Bounds extent(long[] rows) {
        long columns = 0;
        long filledRows = 0;
        for (int row = 0; row < rows.length; row++) {
            columns |= rows[row];
            filledRows |= rows[row] == 0 ? 0 : 1L << row;
        }
        return new Bounds(
                Long.numberOfTrailingZeros(columns),
                Long.numberOfTrailingZeros(filledRows),
                Long.SIZE - 1 - Long.numberOfLeadingZeros(columns),
                Long.SIZE - 1 - Long.numberOfLeadingZeros(filledRows));
    }

    /**
     * A builder collects runs and drops the cells outside its world. It throws a {@link RefusalException} if the cells
     * exceed the tile limit.
     */
    public static final class Builder implements RunConsumer {
        private final Map<TileKey, long[]> tiles = new HashMap<>();
        private final Bounds world;
        private long dropped;

        // Consecutive runs are mostly in the same tile, so caching the last tile saves nearly every look-up.
        private TileKey lastKey = new TileKey(Integer.MAX_VALUE, 0);
        private long[] lastRows = {};

        public Builder(World world) {
            this(world.bounds());
        }

        Builder(Bounds world) {
            this.world = world;
        }

        @Override
        public void addRow(long x, long y, long bits) {
            long first = Math.max(0, world.left() - x);
            long last = Math.min(Long.SIZE - 1, world.right() - x);
            boolean overlaps = first <= last && y >= world.top() && y <= world.bottom();
            long inside = overlaps ? bits & TileKey.bitMask((int) first, (int) last) : 0;
            dropped += Long.bitCount(bits ^ inside);
            long inFirstTile = inside << TileKey.offset(x);
            long inNextTile = inside >>> 1 >>> (Long.SIZE - 1 - TileKey.offset(x));
            if (inFirstTile != 0) {
                rowsAt(x, y)[TileKey.offset(y)] |= inFirstTile;
            }
            if (inNextTile != 0) {
                rowsAt(x + TileKey.SIDE, y)[TileKey.offset(y)] |= inNextTile;
            }
        }

        @Override
        public void add(long x, long y, long length) {
            long last = Math.min(x + length - 1, world.right());
            long from = Math.max(x, world.left());
            if (from > last || y < world.top() || y > world.bottom()) {
                dropped += length;
                return;
            }
            dropped += length - (last - from + 1);
            while (from <= last) {
                long to = Math.min(last, from | (TileKey.SIDE - 1));
                rowsAt(from, y)[TileKey.offset(y)] |= TileKey.bitMask(TileKey.offset(from), TileKey.offset(to));
                from = to + 1;
            }
        }

        /** Returns how many cells lay outside the world. */
        public long dropped() {
            return dropped;
        }

        /** Returns the cells without copying them, so the builder must not be used afterwards. */
        public Cells build() {
            return new Cells(tiles);
        }

        private long[] rowsAt(long x, long y) {
            if (lastKey.x() != TileKey.index(x) || lastKey.y() != TileKey.index(y)) {
                lastKey = TileKey.of(x, y);
                long[] rows = tiles.get(lastKey);
                if (rows == null) {
                    if (tiles.size() == TileKey.MAX_TILES) {
                        throw TileKey.tooManyTiles();
                    }
                    rows = new long[TileKey.SIDE];
                    tiles.put(lastKey, rows);
                }
                lastRows = rows;
            }
            return lastRows;
        }
    }
}
