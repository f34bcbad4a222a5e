package snakefx.life;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A tile holds one square of a running universe, and links to its eight neighbours. At the border of a world only part
 * of the tile is in use.
 */
final class Tile {
    /**
     * The directions index {@link #neighbours} in row-major order, so the opposite of a direction is
     * {@code LAST_DIRECTION - direction}.
     */
    static final int NORTH_WEST = 0;

    static final int NORTH = 1;
    static final int NORTH_EAST = 2;
    static final int WEST = 3;
    static final int EAST = 5;
    static final int SOUTH_WEST = 6;
    static final int SOUTH = 7;
    static final int SOUTH_EAST = 8;
    static final int LAST_DIRECTION = SOUTH_EAST;

    final TileKey key;
    final int firstColumn;
    final int lastColumn;
    final int firstRow;
    final int lastRow;

    // A torus puts the columns at the world's other side next to those at this side.
    final int lastColumnToTheWest;
    final int firstColumnToTheEast;
    final boolean hasNarrowRows;

    /** A missing neighbour is represented by an empty tile, so that a step needs no null checks. */
    final Tile[] neighbours = new Tile[LAST_DIRECTION + 1];

    long[] rows = new long[TileKey.SIDE];
    long[] next = new long[TileKey.SIDE];

    /** This mask has a bit for each direction whose tile is affected by the last computed change. */
    int tilesToActivate;

    /** This is the last generation for which the tile was listed as active. */
    long activeIn = -1;
    /** This is a copy of the rows that snapshots share for as long as the tile does not change. */
    private long @Nullable [] copy;

    Tile(TileKey key, Bounds world) {
        this.key = key;
        firstColumn = (int) Math.max(0, world.left() - key.left());
        lastColumn = (int) Math.min(TileKey.SIDE - 1, world.right() - key.left());
        firstRow = (int) Math.max(0, world.top() - key.top());
        lastRow = (int) Math.min(TileKey.SIDE - 1, world.bottom() - key.top());
        lastColumnToTheWest = key.left() <= world.left() ? TileKey.offset(world.right()) : TileKey.SIDE - 1;
        firstColumnToTheEast = key.left() + lastColumn == world.right() ? TileKey.offset(world.left()) : 0;
        hasNarrowRows =
                firstColumn + firstColumnToTheEast > 0 || Math.min(lastColumn, lastColumnToTheWest) < TileKey.SIDE - 1;
    }

    long topRow() {
        return rows[firstRow];
    }

    long bottomRow() {
        return rows[lastRow];
    }

    /** Takes the next generation from an array, and finds the tiles that its changes affect. */
    void setNext(long[] source, int at) {
        System.arraycopy(source, at, next, 0, TileKey.SIDE);
        if (hasNarrowRows || lastRow - firstRow < TileKey.SIDE - 1) {
            long mask = TileKey.bitMask(firstColumn, lastColumn);
            for (int row = 0; row < TileKey.SIDE; row++) {
                next[row] &= row < firstRow || row > lastRow ? 0 : mask;
            }
        }
        long columns = 0;
        for (int row = 0; row < TileKey.SIDE; row++) {
            columns |= rows[row] ^ next[row];
        }
        tilesToActivate = changeBits(topRow() ^ next[firstRow])
                | changeBits(columns) << WEST
                | changeBits(bottomRow() ^ next[lastRow]) << SOUTH_WEST;
    }

    void swap() {
        long[] old = rows;
        rows = next;
        next = old;
        copy = null;
    }

    boolean isEmpty() {
        for (long row : rows) {
            if (row != 0) {
                return false;
            }
        }
        return true;
    }

    long[] copyOfRows() {
        if (copy == null) {
            copy = rows.clone();
        }
        return copy;
    }

    void fillNeighbours(Tile emptyTile) {
        Arrays.fill(neighbours, emptyTile);
    }

    /** Returns three bits that say whether the changed columns affect the west, this tile and the east. */
    private int changeBits(long columns) {
        return (int) ((columns >>> firstColumn & 1) | (columns == 0 ? 0 : 2) | (columns >>> lastColumn & 1) << 2);
    }
}
