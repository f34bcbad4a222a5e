package snakefx.content.twist;

import java.util.stream.Stream;
import snakefx.engine.Twist;
import snakefx.engine.TwistContext;
import snakefx.engine.grid.Cell;
import snakefx.engine.state.Overlay;
import snakefx.engine.state.Segment;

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
