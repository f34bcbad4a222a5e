package snakefx.life;

import java.util.Arrays;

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

    /** A missing neighbour is represented by an empty tile, so that a step needs no null checks. */
    final Tile[] neighbours = new Tile[LAST_DIRECTION + 1];

    long[] rows = new long[TileKey.SIDE];
    long[] next = new long[TileKey.SIDE];

    /** This mask has a bit for each direction whose tile is affected by the last computed change. */
    int tilesToActivate;

    boolean active;
    private int population;

    Tile(TileKey key, Bounds world) {
        this.key = key;
        firstColumn = (int) Math.max(0, world.left() - key.left());
        lastColumn = (int) Math.min(TileKey.SIDE - 1, world.right() - key.left());
        firstRow = (int) Math.max(0, world.top() - key.top());
        lastRow = (int) Math.min(TileKey.SIDE - 1, world.bottom() - key.top());
    }

    long topRow() {
        return rows[firstRow];
    }

    long bottomRow() {
        return rows[lastRow];
    }

    /** Compares {@link #next} with the current rows, to find the tiles that the change affects. */
    void findTilesToActivate() {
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
        population = -1;
    }

    int population() {
        if (population < 0) {
            population = 0;
            for (long row : rows) {
                population += Long.bitCount(row);
            }
        }
        return population;
    }

    void fillNeighbours(Tile emptyTile) {
        Arrays.fill(neighbours, emptyTile);
    }

    /** Returns three bits that say whether the changed columns affect the west, this tile and the east. */
    private int changeBits(long columns) {
        return (int) ((columns >>> firstColumn & 1) | (columns == 0 ? 0 : 2) | (columns >>> lastColumn & 1) << 2);
    }
}
