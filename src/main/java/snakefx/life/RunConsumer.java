package snakefx.life;

/** Receives live cells as horizontal runs, each given by its leftmost cell and its length. */
public interface RunConsumer extends RowConsumer {
    void add(long x, long y, long length);

    @Override
    default void addRow(long x, long y, long bits) {
        long rest = bits;
        while (rest != 0) {
            int start = Long.numberOfTrailingZeros(rest);
            int length = Long.numberOfTrailingZeros(~(rest >>> start));
            add(x + start, y, length);
            rest &= ~TileKey.bitMask(start, start + length - 1);
        }
    }
}
