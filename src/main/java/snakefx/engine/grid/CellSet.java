package snakefx.engine.grid;

import java.util.AbstractSet;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.Iterator;
import java.util.Objects;
import java.util.function.LongBinaryOperator;

/**
 * A set of cells of one board, stored as one bit each. The cells come in reading order whatever the order of adding, so
 * a seeded choice among them depends only on the position and not on how it came about.
 */
public final class CellSet extends AbstractSet<Cell> {
    private static final int WORD_SHIFT = 6;

    private final Size board;
    private final long[] words;
    private final boolean isReadOnly;
    private int size;

    public CellSet(Size board) {
        this(board, new long[(board.area() + Long.SIZE - 1) / Long.SIZE], 0, false);
    }

    public CellSet(Size board, Collection<Cell> cells) {
        this(board);
        addAll(cells);
    }

    private CellSet(Size board, long[] words, int size, boolean isReadOnly) {
        this.board = board;
        this.words = words;
        this.size = size;
        this.isReadOnly = isReadOnly;
    }

    /** Returns a set of every cell of a board. */
    static CellSet all(Size board) {
        var cells = new CellSet(board);
        Arrays.fill(cells.words, -1L);
        cells.words[cells.words.length - 1] >>>= cells.words.length * Long.SIZE - board.area();
        cells.size = board.area();
        return cells;
    }

    /** Returns a set of these cells that cannot be changed. */
    static CellSet readOnly(Size board, Collection<Cell> cells) {
        var copy = new CellSet(board, cells);
        return new CellSet(board, copy.words, copy.size, true);
    }

    public CellSet copy() {
        return new CellSet(board, words.clone(), size, false);
    }

    @Override
    public int size() {
        return size;
    }

    @Override
    public boolean contains(Object other) {
        return other instanceof Cell cell && board.contains(cell) && containsIndex(board.indexOf(cell));
    }

    /** Returns whether the set has the cell with this {@link Size#indexOf index}. */
    public boolean containsIndex(int index) {
        return (words[index >> WORD_SHIFT] & (1L << index)) != 0;
    }

    @Override
    public boolean add(Cell cell) {
        return addIndex(board.indexOf(cell));
    }

    boolean addIndex(int index) {
        return !containsIndex(index) && flip(index, 1);
    }

    @Override
    public boolean remove(Object cell) {
        return contains(cell) && flip(board.indexOf((Cell) cell), -1);
    }

    @Override
    public void clear() {
        combine(this, (own, same) -> 0);
    }

    @Override
    public boolean addAll(Collection<? extends Cell> cells) {
        return (cells instanceof CellSet other && board.equals(other.board))
                ? combine(other, (own, added) -> own | added)
                : super.addAll(cells);
    }

    @Override
    public boolean removeAll(Collection<?> cells) {
        return (cells instanceof CellSet other && board.equals(other.board))
                ? combine(other, (own, removed) -> own & ~removed)
                : super.removeAll(cells);
    }

    @Override
    public boolean equals(Object other) {
        return (other instanceof CellSet cells && board.equals(cells.board))
                ? size == cells.size && (size == 0 || Arrays.equals(words, cells.words))
                : super.equals(other);
    }

    @Override
    public int hashCode() {
        return super.hashCode();
    }

    /** Returns the cell that has {@code rank} cells of this set before it in reading order. */
    public Cell get(int rank) {
        int left = Objects.checkIndex(rank, size);
        int word = 0;
        while (left >= Long.bitCount(words[word])) {
            left -= Long.bitCount(words[word++]);
        }
        long bits = words[word];
        for (; left > 0; left--) {
            bits &= bits - 1;
        }
        return board.cellAt(word * Long.SIZE + Long.numberOfTrailingZeros(bits));
    }

    /** Returns an iterator over a copy, so the set may change during the iteration. */
    @Override
    public Iterator<Cell> iterator() {
        return BitSet.valueOf(words).stream().mapToObj(board::cellAt).iterator();
    }

    private boolean flip(int index, int change) {
        checkWritable();
        words[index >> WORD_SHIFT] ^= 1L << index;
        size += change;
        return true;
    }

    /** Combines the bits of two sets, 64 at a time, and returns whether this set's size has changed. */
    private boolean combine(CellSet other, LongBinaryOperator operator) {
        checkWritable();
        int before = size;
        size = 0;
        for (int i = 0; i < words.length; i++) {
            words[i] = operator.applyAsLong(words[i], other.words[i]);
            size += Long.bitCount(words[i]);
        }
        return size != before;
    }

    private void checkWritable() {
        if (isReadOnly) {
            throw new UnsupportedOperationException("this set of cells is read-only");
        }
    }
}
