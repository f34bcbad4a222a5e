package snakefx.engine.state;

import java.util.List;
import java.util.stream.IntStream;
import snakefx.engine.grid.Cell;
import snakefx.engine.grid.Direction;
import snakefx.engine.grid.Size;

/** The place of a snake before the first step. */
public sealed interface Start {
    /** Returns the body, head first. The snake's heading is the direction in which its head's cell was entered. */
    List<Segment> lay(Size size, Rng rng);

    static Fixed straight(Cell head, Direction heading, int length) {
        return new Fixed(IntStream.range(0, length)
                .mapToObj(behind -> new Segment(head.towards(heading, -behind), heading))
                .toList());
    }

    /** Returns whether a level has drawn the snake, which then starts at the length that it is drawn with. */
    default boolean isDrawn() {
        return false;
    }

    /** A start that is the same in every game. */
    record Fixed(List<Segment> body, boolean isDrawn) implements Start {
        public Fixed {
            body = List.copyOf(body);
        }

        public Fixed(List<Segment> body) {
            this(body, false);
        }

        @Override
        public List<Segment> lay(Size size, Rng rng) {
            return body;
        }
    }

    /**
     * A straight start with a random length, place and heading, and some free cells ahead. It is for a board without
     * walls.
     */
    record Anywhere(int shortest, int longest, int clearAhead) implements Start {
        @Override
        public List<Segment> lay(Size size, Rng rng) {
            int length = shortest + rng.nextInt(longest - shortest + 1);
            int count = IntStream.range(0, size.height())
                    .map(y -> countInRow(size, y, length))
                    .sum();
            // The starts are numbered in reading order. Only the row of the chosen one is listed.
            int rank = rng.nextInt(count);
            int y = 0;
            while (rank >= countInRow(size, y, length)) {
                rank -= countInRow(size, y++, length);
            }
            Segment head = headsInRow(size, y, length).get(rank);
            return straight(head.cell(), head.entered(), length).body();
        }

        private int countInRow(Size size, int y, int length) {
            int horizontal = 2 * Math.max(0, size.width() - clearAhead - (length - 1));
            int up = fits(size, new Segment(new Cell(0, y), Direction.UP), length) ? size.width() : 0;
            int down = fits(size, new Segment(new Cell(0, y), Direction.DOWN), length) ? size.width() : 0;
            return horizontal + up + down;
        }

        private List<Segment> headsInRow(Size size, int y, int length) {
            return IntStream.range(0, size.width())
                    .mapToObj(x -> new Cell(x, y))
                    .flatMap(cell -> Direction.ALL.stream().map(heading -> new Segment(cell, heading)))
                    .filter(head -> fits(size, head, length))
                    .toList();
        }

        private boolean fits(Size size, Segment head, int length) {
            return size.contains(head.cell().towards(head.entered(), clearAhead))
                    && size.contains(head.cell().towards(head.entered(), 1 - length));
        }
    }
}
