package snakefx.life;

import static snakefx.life.TileKey.SIDE;

import java.util.Arrays;

/**
 * Computes a tile's next generation, 64 cells at a time. The counts are bit-sliced: bit i of {@code ones}, {@code twos}
 * and so on are the binary digits of the count for column i.
 *
 * <p>The work is split into short loops that use one index for all their arrays, because the JIT compiler vectorises
 * such loops. A kernel has scratch arrays, so each thread needs its own.
 */
final class TileKernel {
    private final Rule rule;

    // These arrays count the live cells among each cell and the two beside it, in its own row and in the rows above and
    // below.
    private final long[] ones = new long[SIDE];
    private final long[] twos = new long[SIDE];
    private final long[] onesAbove = new long[SIDE];
    private final long[] twosAbove = new long[SIDE];
    private final long[] onesBelow = new long[SIDE];
    private final long[] twosBelow = new long[SIDE];

    TileKernel(Rule rule) {
        this.rule = rule;
    }

    /** Reads the tile and its neighbours but writes only to the tile, so tiles can be computed in parallel. */
    void compute(Tile tile) {
        Tile[] neighbours = tile.neighbours;
        sumRows(tile, neighbours[Tile.WEST], neighbours[Tile.EAST]);
        System.arraycopy(ones, 0, onesAbove, 1, SIDE - 1);
        System.arraycopy(twos, 0, twosAbove, 1, SIDE - 1);
        System.arraycopy(ones, 1, onesBelow, 0, SIDE - 1);
        System.arraycopy(twos, 1, twosBelow, 0, SIDE - 1);
        sumAbove(tile, neighbours[Tile.NORTH_WEST], neighbours[Tile.NORTH], neighbours[Tile.NORTH_EAST]);
        sumBelow(tile, neighbours[Tile.SOUTH_WEST], neighbours[Tile.SOUTH], neighbours[Tile.SOUTH_EAST]);
        fullAdd(onesAbove, ones, onesBelow);
        fullAdd(twosAbove, twos, twosBelow);
        long columnMask = TileKey.bitMask(tile.firstColumn, tile.lastColumn);
        if (rule.isConway()) {
            applyConway(tile.rows, tile.next, columnMask);
        } else {
            applyRule(tile.rows, tile.next, columnMask);
        }
        Arrays.fill(tile.next, 0, tile.firstRow, 0);
        Arrays.fill(tile.next, tile.lastRow + 1, SIDE, 0);
        tile.findTilesToActivate();
    }

    private void sumRows(Tile tile, Tile west, Tile east) {
        long[] rows = tile.rows;
        long[] westRows = west.rows;
        long[] eastRows = east.rows;
        long[] low = ones;
        long[] high = twos;
        int westColumn = west.lastColumn;
        int eastColumn = east.firstColumn;
        int first = tile.firstColumn;
        int last = tile.lastColumn;
        for (int i = 0; i < SIDE; i++) {
            long row = rows[i];
            long left = leftNeighbours(row, westRows[i], westColumn, first);
            long right = rightNeighbours(row, eastRows[i], eastColumn, last);
            low[i] = left ^ row ^ right;
            high[i] = majority(left, row, right);
        }
    }

    private void sumAbove(Tile tile, Tile west, Tile north, Tile east) {
        long row = north.bottomRow();
        long left = leftNeighbours(row, west.bottomRow(), west.lastColumn, tile.firstColumn);
        long right = rightNeighbours(row, east.bottomRow(), east.firstColumn, tile.lastColumn);
        onesAbove[tile.firstRow] = left ^ row ^ right;
        twosAbove[tile.firstRow] = majority(left, row, right);
    }

    private void sumBelow(Tile tile, Tile west, Tile south, Tile east) {
        long row = south.topRow();
        long left = leftNeighbours(row, west.topRow(), west.lastColumn, tile.firstColumn);
        long right = rightNeighbours(row, east.topRow(), east.firstColumn, tile.lastColumn);
        onesBelow[tile.lastRow] = left ^ row ^ right;
        twosBelow[tile.lastRow] = majority(left, row, right);
    }

    /** Adds three bits in each column. The sum overwrites {@code middle}, and the carry overwrites {@code below}. */
    private static void fullAdd(long[] above, long[] middle, long[] below) {
        for (int i = 0; i < SIDE; i++) {
            long a = above[i];
            long b = middle[i];
            long c = below[i];
            middle[i] = a ^ b ^ c;
            below[i] = majority(a, b, c);
        }
    }

    /** A count covers the 3x3 block including the cell, so the cell lives at 3, or at 4 if it was alive. */
    private void applyConway(long[] rows, long[] next, long columnMask) {
        long[] onesSum = ones;
        long[] onesCarry = onesBelow;
        long[] twosSum = twos;
        long[] twosCarry = twosBelow;
        for (int i = 0; i < SIDE; i++) {
            long two = onesCarry[i] ^ twosSum[i];
            long four = (onesCarry[i] & twosSum[i]) ^ twosCarry[i];
            // The count is binary 011 or 100 when the fours digit differs from both lower digits.
            next[i] = columnMask & (four ^ onesSum[i]) & (four ^ two) & (onesSum[i] | rows[i]);
        }
    }

    private void applyRule(long[] rows, long[] next, long columnMask) {
        for (int i = 0; i < SIDE; i++) {
            long two = onesBelow[i] ^ twos[i];
            long four = (onesBelow[i] & twos[i]) ^ twosBelow[i];
            long eight = onesBelow[i] & twos[i] & twosBelow[i];
            long born = matchCounts(rule.birth(), ones[i], two, four, eight);
            long surviving = matchCounts(rule.survival() << 1, ones[i], two, four, eight);
            next[i] = columnMask & ((~rows[i] & born) | (rows[i] & surviving));
        }
    }

    /** Returns the columns whose count is in {@code wanted}, where bit n stands for a count of n. */
    private static long matchCounts(int wanted, long one, long two, long four, long eight) {
        long found = 0;
        for (int rest = wanted; rest != 0; rest &= rest - 1) {
            long count = Integer.numberOfTrailingZeros(rest);
            found |= (one ^ ((count & 1) - 1))
                    & (two ^ ((count >> 1 & 1) - 1))
                    & (four ^ ((count >> 2 & 1) - 1))
                    & (eight ^ ((count >> 3 & 1) - 1));
        }
        return found;
    }

    /** Returns the left neighbour of each cell in a row. The first column's comes from the tile to the west. */
    private static long leftNeighbours(long row, long west, int westColumn, int firstColumn) {
        return row << 1 | (west >>> westColumn) << firstColumn;
    }

    private static long rightNeighbours(long row, long east, int eastColumn, int lastColumn) {
        return row >>> 1 | (east >>> eastColumn & 1) << lastColumn;
    }

    private static long majority(long a, long b, long c) {
        return (a & b) | ((a ^ b) & c);
    }
}
