package snakefx.mode.twist;

import java.util.stream.Stream;
import snakefx.engine.Cell;
import snakefx.engine.Overlay;
import snakefx.engine.Segment;
import snakefx.engine.Twist;
import snakefx.engine.TwistContext;

/** Bodies have a hole on every other cell, where a head may cross them. */
record Cheese(TwistContext context) implements Twist {
    @Override
    public boolean crossable(Cell cell) {
        return (cell.x() + cell.y()) % 2 == 1;
    }

    @Override
    public Stream<Overlay> overlays() {
        return context.game()
                .living()
                .flatMap(snake -> snake.segments().stream().skip(1))
                .map(Segment::cell)
                .filter(this::crossable)
                .map(cell -> new Overlay(Overlay.Kind.HOLE, cell));
    }
}
