package snakefx.engine.grid;

import org.jspecify.annotations.Nullable;

/**
 * A number for each cell of a board, which is 0 at first. Memory is taken a page at a time, so that a short search
 * costs little on a large board.
 */
public final class CellTable {
    private static final int PAGE_BITS = 7;
    private static final int PAGE_MASK = (1 << PAGE_BITS) - 1;

    private final int[] @Nullable [] pages;

    public CellTable(int cells) {
        pages = new int[(cells >> PAGE_BITS) + 1][];
    }

    public CellTable(CellTable original) {
        pages = original.pages.clone();
        for (int i = 0; i < pages.length; i++) {
            int[] page = pages[i];
            if (page != null) {
                pages[i] = page.clone();
            }
        }
    }

    public int get(int cell) {
        int[] page = pages[cell >> PAGE_BITS];
        return page == null ? 0 : page[cell & PAGE_MASK];
    }

    public void set(int cell, int value) {
        int[] page = pages[cell >> PAGE_BITS];
        if (page == null) {
            page = new int[PAGE_MASK + 1];
            pages[cell >> PAGE_BITS] = page;
        }
        page[cell & PAGE_MASK] = value;
    }
}
