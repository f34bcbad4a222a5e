package snakefx.life;

import static snakefx.life.Adder.majority;
import static snakefx.life.TileKey.SIDE;

import java.util.List;

/**
 * Computes the next generation of tiles. It lays several tiles end to end, each with the row above and the row below
 * it, and works on them in short loops that use one index for all their arrays. The JIT compiler turns only such loops
 * into vector instructions, which pay only if the loop is long. A kernel has scratch arrays, so each thread needs its
 * own.
 */
final class TileKernel {
    private static final int BATCH = 8;
    private static final int STRIDE = SIDE + 2;

    private final Adder adder;
    private final boolean isConway;
    private final long[] rows = new long[BATCH * STRIDE];

    // These first hold the rows of the tiles to the west and to the east, and then the counts of each cell and the two
    // beside it.
    private final long[] ones = new long[rows.length];
    private final long[] twos = new long[rows.length];
    private final long[] onesAbove = new long[rows.length];
    private final long[] twosAbove = new long[rows.length];
    private final long[] onesBelow = new long[rows.length];
    private final long[] twosBelow = new long[rows.length];

    TileKernel(Rule rule) {
        adder = new Adder(rule);
        isConway = rule.isConway();
    }

    /**
     * Reads the tiles and their neighbours but writes only to the tiles, so other tiles can be computed in parallel.
     */
    void compute(List<Tile> tiles, int from, int to) {
        for (int first = from; first < to; first += BATCH) {
            int count = Math.min(BATCH, to - first);
            for (int i = 0; i < count; i++) {
                load(tiles.get(first + i), i * STRIDE);
            }
            step(count * STRIDE);
            for (int i = 0; i < count; i++) {
                tiles.get(first + i).setNext(ones, i * STRIDE + 1);
            }
        }
    }

    private void load(Tile tile, int at) {
        loadColumn(tile, Tile.NORTH_WEST, ones, at);
        loadColumn(tile, Tile.NORTH, rows, at);
        loadColumn(tile, Tile.NORTH_EAST, twos, at);
        if (tile.hasNarrowRows) {
            closeGaps(tile, at);
        }
    }

    /** Copies the rows of the tile or of one beside it, between the nearest rows of the tiles above and below that. */
    private static void loadColumn(Tile tile, int upper, long[] into, int at) {
        System.arraycopy(tile.neighbours[upper + Tile.WEST].rows, 0, into, at + 1, SIDE);
        into[at + tile.firstRow] = tile.neighbours[upper].bottomRow();
        into[at + tile.lastRow + 2] = tile.neighbours[upper + Tile.SOUTH_WEST].topRow();
    }

    /**
     * At a world's border not all columns are in use, so the cells of the west and the east are moved up to the tile's.
     */
    private void closeGaps(Tile tile, int at) {
        for (int i = at; i < at + STRIDE; i++) {
            long before = ones[i] >>> tile.lastColumnToTheWest & 1;
            long after = twos[i] >>> tile.firstColumnToTheEast & 1;
            rows[i] |= before << tile.firstColumn >>> 1 | after << tile.lastColumn << 1;
            ones[i] = before << (SIDE - 1);
            twos[i] = after;
        }
    }

    /** Leaves the next generation in {@link #ones}. */
    private void step(int length) {
        sumRows(rows, ones, twos, length);
        System.arraycopy(ones, 0, onesAbove, 1, length - 1);
        System.arraycopy(twos, 0, twosAbove, 1, length - 1);
        System.arraycopy(ones, 1, onesBelow, 0, length - 1);
        System.arraycopy(twos, 1, twosBelow, 0, length - 1);
        if (isConway) {
            fullAdd(onesAbove, ones, onesBelow, length);
            fullAdd(twosAbove, twos, twosBelow, length);
            applyConway(rows, ones, onesBelow, twos, twosBelow, length);
        } else {
            for (int i = 0; i < length; i++) {
                ones[i] = adder.next(rows[i], onesAbove[i], twosAbove[i], ones[i], twos[i], onesBelow[i], twosBelow[i]);
            }
        }
    }

    private static void sumRows(long[] rows, long[] west, long[] east, int length) {
        for (int i = 0; i < length; i++) {
            long row = rows[i];
            long left = row << 1 | west[i] >>> (SIDE - 1);
            long right = row >>> 1 | east[i] << (SIDE - 1);
            west[i] = left ^ row ^ right;
            east[i] = majority(left, row, right);
        }
    }

    /** Adds three bits in each column. The sum overwrites {@code middle}, and the carry overwrites {@code below}. */
    private static void fullAdd(long[] above, long[] middle, long[] below, int length) {
        for (int i = 0; i < length; i++) {
            long a = above[i];
            long b = middle[i];
            long c = below[i];
            middle[i] = a ^ b ^ c;
            below[i] = majority(a, b, c);
        }
    }

    private static void applyConway(
            long[] rows, long[] ones, long[] onesCarry, long[] twos, long[] twosCarry, int length) {
        for (int i = 0; i < length; i++) {
            ones[i] = Adder.conway(rows[i], ones[i], onesCarry[i], twos[i], twosCarry[i]);
        }
    }
}
