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
    static final int NORTH = 1;

    static final int MIDDLE = 4;
    static final int SOUTH = 7;
    static final int LAST_DIRECTION = 8;

    final TileKey key;
    final int firstColumn;
    final int lastColumn;
    final int firstRow;
    final int lastRow;

    // A torus puts the columns and rows at the world's other side next to those at this side.
    final int lastColumnToTheWest;
    final int firstColumnToTheEast;
    final int lastRowToTheNorth;
    final int firstRowToTheSouth;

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
        lastRowToTheNorth = key.top() <= world.top() ? TileKey.offset(world.bottom()) : TileKey.SIDE - 1;
        firstRowToTheSouth = key.top() + lastRow == world.bottom() ? TileKey.offset(world.top()) : 0;
    }

    int width() {
        return lastColumn - firstColumn + 1;
    }

    int height() {
        return lastRow - firstRow + 1;
    }

    /** Finds the tiles that the changes from {@link #rows} to {@link #next} can reach in so many generations. */
    void findChanges(int reach) {
        tilesToActivate = changesIn(firstRow, firstRow + reach - 1, reach)
                | changesIn(firstRow, lastRow, reach) << (MIDDLE - 1)
                | changesIn(lastRow - reach + 1, lastRow, reach) << (SOUTH - 1);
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

    /** Returns three bits that say whether the changes in some rows affect the west, this tile and the east. */
    private int changesIn(int top, int bottom, int reach) {
        long columns = 0;
        for (int row = top; row <= bottom; row++) {
            columns |= rows[row] ^ next[row];
        }
        return (Long.numberOfTrailingZeros(columns) < firstColumn + reach ? 1 : 0)
                | (columns == 0 ? 0 : 2)
                | (columns >>> (lastColumn - reach + 1) == 0 ? 0 : 4);
    }
}
