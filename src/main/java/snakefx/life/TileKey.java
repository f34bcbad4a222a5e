package snakefx.life;

import snakefx.common.RefusalException;

/** A key identifies a tile of 64 by 64 cells. Each row of a tile is a long, with the leftmost cell in bit 0. */
record TileKey(int x, int y) implements Comparable<TileKey> {
    static final int LEVEL = 6;
    static final int SIDE = 1 << LEVEL;

    /** A pattern or universe may hold this many tiles, which is eight times a full 8192x8192 square. */
    static final int MAX_TILES = 1 << 17;

    static TileKey of(long cellX, long cellY) {
        return new TileKey(index(cellX), index(cellY));
    }

    static int index(long cell) {
        return (int) (cell >> LEVEL);
    }

    /** Returns a cell's row or column within its tile. */
    static int offset(long cell) {
        return (int) (cell & (SIDE - 1));
    }

    /** Returns a mask of the bits from {@code first} to {@code last}, inclusive. */
    static long bitMask(int first, int last) {
        return (-1L << first) & (-1L >>> (SIDE - 1 - last));
    }

    static RefusalException tooManyTiles() {
        return new RefusalException("life.squares");
    }

    long left() {
        return (long) x * SIDE;
    }

    long top() {
        return (long) y * SIDE;
    }

    Bounds bounds() {
        return new Bounds(left(), top(), left() + SIDE - 1, top() + SIDE - 1);
    }

    /** Sorts keys in row-major order. */
    @Override
    public int compareTo(TileKey other) {
        return y != other.y ? Integer.compare(y, other.y) : Integer.compare(x, other.x);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof TileKey key && x == key.x && y == key.y;
    }

    /** Replaces the default record hash, which puts a dense square of tiles into few buckets. */
    @Override
    public int hashCode() {
        return x * 0x9E3779B1 + y;
    }
}
