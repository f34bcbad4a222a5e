package snakefx.engine.grid;

import java.util.AbstractSet;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.Iterator;
import java.util.Objects;

/**
 * A set of cells of one board, stored as one bit each. The cells come in reading order whatever the order of adding, so
 * a seeded choice among them depends only on the position and not on how it came about.
 */
public final class CellSet extends AbstractSet<Cell> {
    private final Size board;
    private final long[] words;
    private int size;

    public CellSet(Size board) {
        this.board = board;
        this.words = new long[(board.area() + Long.SIZE - 1) / Long.SIZE];
    }

    public CellSet(Size board, Collection<Cell> cells) {
        this(board);
        addAll(cells);
    }

    private CellSet(CellSet original) {
        board = original.board;
        words = original.words.clone();
        size = original.size;
    }

    public CellSet copy() {
        return new CellSet(this);
    }

    @Override
    public int size() {
        return size;
    }

    @Override
    public boolean contains(Object other) {
        if (!(other instanceof Cell cell) || !board.contains(cell)) {
            return false;
        }
        int index = board.indexOf(cell);
        return (words[index / Long.SIZE] & (1L << index)) != 0;
    }

    @Override
    public boolean add(Cell cell) {
        return !contains(cell) && flip(cell, 1);
    }

    @Override
    public boolean remove(Object cell) {
        return contains(cell) && flip((Cell) cell, -1);
    }

    @Override
    public void clear() {
        Arrays.fill(words, 0);
        size = 0;
    }

    /** Adds all cells of another set of the same board, 64 at a time. */
    public void addAllOf(CellSet other) {
        Arrays.setAll(words, word -> words[word] | other.words[word]);
        size = Arrays.stream(words).mapToInt(Long::bitCount).sum();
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

    private boolean flip(Cell cell, int change) {
        int index = board.indexOf(cell);
        words[index / Long.SIZE] ^= 1L << index;
        size += change;
        return true;
    }
}
