package snakefx.life;

/** Holds the share of live cells in each square of an area, for a view in which a pixel may stand for many cells. */
public final class DensityGrid implements RowConsumer {
    private final Bounds area;
    private final int shift;
    private final Bounds squares;
    private final float[] densities;
    private final float shareOfOneCell;

    /** Creates an empty grid whose squares have a side of 2 to the power of {@code shift}. */
    public DensityGrid(Bounds area, int shift) {
        this.area = area;
        this.shift = shift;
        squares = new Bounds(area.left() >> shift, area.top() >> shift, area.right() >> shift, area.bottom() >> shift);
        densities = new float[Math.toIntExact(squares.width() * squares.height())];
        shareOfOneCell = Math.scalb(1f, -2 * shift);
    }

    public int columns() {
        return (int) squares.width();
    }

    public int rows() {
        return (int) squares.height();
    }

    public float density(int column, int row) {
        return densities[row * columns() + column];
    }

    @Override
    public void addRow(long x, long y, long bits) {
        long rest = bits;
        while (rest != 0) {
            long cell = x + Long.numberOfTrailingZeros(rest);
            long lastOfItsSquare = Math.min(Long.SIZE - 1, (cell | ((1L << shift) - 1)) - x);
            long inSquare = rest & TileKey.bitMask(0, (int) lastOfItsSquare);
            add(cell, y, Long.bitCount(inSquare) * shareOfOneCell);
            rest ^= inSquare;
        }
    }

    Bounds area() {
        return area;
    }

    int shift() {
        return shift;
    }

    /** Adds to the density of the square that holds a cell. */
    void add(long x, long y, float density) {
        if (squares.contains(x >> shift, y >> shift)) {
            densities[(int) (((y >> shift) - squares.top()) * columns() + (x >> shift) - squares.left())] += density;
        }
    }
}
