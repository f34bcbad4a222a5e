package snakefx.mode.twist;

import java.util.stream.Stream;
import snakefx.engine.Arena;
import snakefx.engine.Cell;
import snakefx.engine.Segment;
import snakefx.engine.Sign;
import snakefx.engine.Twist;

/** Bodies have a hole on every other cell, where a head may cross them. */
record Cheese(Arena arena) implements Twist {
    @Override
    public boolean crossable(Cell cell) {
        return (cell.x() + cell.y()) % 2 == 1;
    }

    @Override
    public Stream<Sign> signs() {
        return arena.game()
                .living()
                .flatMap(snake -> snake.segments().stream().skip(1))
                .map(Segment::cell)
                .filter(this::crossable)
                .map(cell -> new Sign(Sign.Kind.HOLE, cell));
    }
}
