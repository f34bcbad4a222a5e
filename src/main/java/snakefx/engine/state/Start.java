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

    /** A start that is the same in every game. */
    record Fixed(List<Segment> body) implements Start {
        public Fixed {
            body = List.copyOf(body);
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
            List<Segment> heads = size.cells()
                    .flatMap(cell -> Direction.ALL.stream().map(heading -> new Segment(cell, heading)))
                    .filter(head -> size.contains(head.cell().towards(head.entered(), clearAhead)))
                    .filter(head -> size.contains(head.cell().towards(head.entered(), 1 - length)))
                    .toList();
            Segment head = heads.get(rng.nextInt(heads.size()));
            return straight(head.cell(), head.entered(), length).body();
        }
    }
}
