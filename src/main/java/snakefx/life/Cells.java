package snakefx.life;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** This is an immutable set of live cells. Only occupied tiles use memory, however far apart they lie. */
public final class Cells {
    public static final Cells NONE = new Cells(Map.of());

    /** Every tile in this map has at least one live cell. */
    final Map<TileKey, long[]> tiles;

    Cells(Map<TileKey, long[]> tiles) {
        this.tiles = tiles;
    }

    public boolean isEmpty() {
        return tiles.isEmpty();
    }

    public long population() {
        return tiles.values().stream()
                .flatMapToLong(Arrays::stream)
                .map(Long::bitCount)
                .sum();
    }

    public Optional<Bounds> boundingBox() {
        return tiles.entrySet().stream()
                .map(tile -> extent(tile.getKey(), tile.getValue()))
                .reduce(Bounds::union);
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
                    forEachRun(rows.get(i)[row], keys.get(i).left(), keys.get(i).top() + row, consumer);
                }
            }
            first = end;
        }
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Cells cells
                && tiles.size() == cells.tiles.size()
                && tiles.keySet().stream().allMatch(key -> Arrays.equals(tiles.get(key), cells.tiles.get(key)));
    }

    @Override
    public int hashCode() {
        return tiles.keySet().hashCode();
    }

    private static void forEachRun(long word, long left, long y, RunConsumer consumer) {
        long rest = word;
        while (rest != 0) {
            int start = Long.numberOfTrailingZeros(rest);
            int length = Long.numberOfTrailingZeros(~(rest >>> start));
            consumer.add(left + start, y, length);
            rest &= ~TileKey.bitMask(start, start + length - 1);
        }
    }

    private static Bounds extent(TileKey key, long[] rows) {
        long columns = 0;
        long filledRows = 0;
        for (int row = 0; row < rows.length; row++) {
            columns |= rows[row];
            filledRows |= rows[row] == 0 ? 0 : 1L << row;
        }
        return new Bounds(
                key.left() + Long.numberOfTrailingZeros(columns),
                key.top() + Long.numberOfTrailingZeros(filledRows),
                key.left() + TileKey.SIDE - 1 - Long.numberOfLeadingZeros(columns),
                key.top() + TileKey.SIDE - 1 - Long.numberOfLeadingZeros(filledRows));
    }

    /**
     * A builder collects runs and drops the cells outside its world. It throws a {@link LifeException} if the cells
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
            this.world = world.bounds();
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
