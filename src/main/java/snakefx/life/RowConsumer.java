package snakefx.life;

/** Receives up to 64 cells of a row. Bit i is the cell at {@code x + i}. */
public interface RowConsumer {
    void addRow(long x, long y, long bits);
}
