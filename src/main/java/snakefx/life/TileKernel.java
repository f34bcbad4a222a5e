package snakefx.life;

import static snakefx.life.Adder.majority;
import static snakefx.life.TileKey.SIDE;

import java.util.List;

/**
 * Runs tiles for several generations at once. Each half of a tile's row is copied into the middle of a word, with a
 * margin of its neighbours' cells. Every generation spoils one cell of the margin on each side, so no neighbour is read
 * again until the end. A kernel has scratch arrays, so each thread needs its own.
 *
 * <p>The words of eight tiles lie side by side. The JIT compiler turns a loop into vector instructions only if it is
 * short, and if its indices differ by multiples of a vector's length. That is why a generation takes three loops.
 */
final class TileKernel {
    static final int BATCH = 8;
    private static final int WORDS_A_ROW = 2 * BATCH;
    private static final int HALF = SIDE / 2;
    private static final int MARGIN = HALF / 2;

    private final Adder adder;
    private final boolean isConway;
    private final long[] cells = new long[(SIDE + 2 * MARGIN) * WORDS_A_ROW];

    // These are the binary digits of the count of each cell and the two beside it.
    private final long[] ones = new long[cells.length];
    private final long[] twos = new long[cells.length];

    TileKernel(Rule rule) {
        adder = new Adder(rule);
        isConway = rule.isConway();
    }

    /**
     * Runs up to 16 generations. It reads the tiles and their neighbours but writes only to the tiles, so other tiles
     * can be computed in parallel.
     */
    void compute(List<Tile> tiles, int generations) {
        for (int first = 0; first < tiles.size(); first += BATCH) {
            computeBatch(tiles.subList(first, Math.min(tiles.size(), first + BATCH)), generations);
        }
    }

    private void computeBatch(List<Tile> batch, int generations) {
        for (int i = 0; i < batch.size(); i++) {
            Tile tile = batch.get(i);
            int at = load(tile, Tile.NORTH, tile.lastRowToTheNorth + 1 - generations, generations, 2 * i);
            at = load(tile, Tile.MIDDLE, tile.firstRow, tile.height(), at);
            load(tile, Tile.SOUTH, tile.firstRowToTheSouth, generations, at);
        }
        for (int margin = generations; margin > 0; margin--) {
            step((SIDE + 2 * margin) * WORDS_A_ROW);
        }
        for (int i = 0; i < batch.size(); i++) {
            store(batch.get(i), 2 * i);
            batch.get(i).findChanges(generations);
        }
    }

    /** Copies some rows of a tile, or of the one above or below it, and returns the place for the next row. */
    private int load(Tile tile, int direction, int firstRow, int count, int at) {
        long[] west = tile.neighbours[direction - 1].rows;
        long[] middle = tile.neighbours[direction].rows;
        long[] east = tile.neighbours[direction + 1].rows;
        for (int i = 0; i < count; i++) {
            // At a world's border not all columns are in use, so the gaps between the three rows are closed.
            long before = west[firstRow + i] << (SIDE - 1 - tile.lastColumnToTheWest);
            long after = east[firstRow + i] >>> tile.firstColumnToTheEast;
            long row = middle[firstRow + i] >>> tile.firstColumn | after << (tile.width() - 1) << 1;
            cells[at + i * WORDS_A_ROW] = before >>> (SIDE - MARGIN) | row << MARGIN;
            cells[at + i * WORDS_A_ROW + 1] = row >>> MARGIN | after >>> (SIDE - tile.width()) << (SIDE - MARGIN);
        }
        return at + count * WORDS_A_ROW;
    }

    private void store(Tile tile, int at) {
        long inUse = TileKey.bitMask(tile.firstColumn, tile.lastColumn);
        for (int i = 0; i < tile.height(); i++) {
            long left = cells[at + i * WORDS_A_ROW] << MARGIN >>> HALF;
            long right = cells[at + i * WORDS_A_ROW + 1] >>> MARGIN << HALF;
            tile.next[tile.firstRow + i] = (left | right) << tile.firstColumn & inUse;
        }
    }

    /** Runs one generation. The first and the last row are lost, and the others move up. */
    private void step(int length) {
        int shorter = length - 2 * WORDS_A_ROW;
        sumAcross(cells, ones, twos, length);
        if (isConway) {
            findWantedTwos(cells, ones, shorter);
            compareTwos(cells, ones, twos, shorter);
        } else {
            applyAnyRule(shorter);
        }
    }

    private static void sumAcross(long[] cells, long[] ones, long[] twos, int length) {
        for (int i = 0; i < length; i++) {
            long row = cells[i];
            ones[i] = row << 1 ^ row ^ row >>> 1;
            twos[i] = majority(row << 1, row, row >>> 1);
        }
    }

    /**
     * Under Conway's rule a cell lives if its count is 3, or if that is 4 and it is alive. So the ones of the three
     * rows decide how many twos those must have. The two digits of that number are left in the arrays, inverted. Both
     * are 0 if no number will do.
     */
    private static void findWantedTwos(long[] cells, long[] ones, int length) {
        for (int i = 0; i < length; i++) {
            long above = ones[i];
            long middle = ones[i + WORDS_A_ROW];
            long below = ones[i + 2 * WORDS_A_ROW];
            long sum = above ^ middle ^ below;
            long carry = majority(above, middle, below);
            long canLive = sum | cells[i + WORDS_A_ROW];
            cells[i] = canLive & ~(sum ^ carry);
            ones[i] = canLive & (sum | carry);
        }
    }

    private static void compareTwos(long[] cells, long[] ones, long[] twos, int length) {
        for (int i = 0; i < length; i++) {
            long above = twos[i];
            long middle = twos[i + WORDS_A_ROW];
            long below = twos[i + 2 * WORDS_A_ROW];
            cells[i] = (above ^ middle ^ below ^ cells[i])
                    & (ones[i] ^ majority(above, middle, below))
                    & (cells[i] | ones[i]);
        }
    }

    private void applyAnyRule(int length) {
        for (int above = 0; above < length; above++) {
            int row = above + WORDS_A_ROW;
            int below = row + WORDS_A_ROW;
            cells[above] =
                    adder.next(cells[row], ones[above], twos[above], ones[row], twos[row], ones[below], twos[below]);
        }
    }
}
