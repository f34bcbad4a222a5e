package snakefx.content.twist;

import java.util.List;
import java.util.stream.Stream;
import snakefx.engine.Twist;
import snakefx.engine.TwistContext;
import snakefx.engine.grid.Cell;
import snakefx.engine.state.GameView;
import snakefx.engine.state.Item;
import snakefx.engine.state.Rng;

/** Apples fly one cell diagonally every second step, and bounce off whatever is in their way. */
final class Winged implements Twist {
    private static final List<Item.Drift> DIAGONALS =
            List.of(new Item.Drift(1, 1), new Item.Drift(-1, 1), new Item.Drift(-1, -1), new Item.Drift(1, -1));

    private final TwistContext context;
    private final GameView game;
    private final Rng rng;

    Winged(TwistContext context) {
        this.context = context;
        this.game = context.game();
        this.rng = context.stream("winged");
    }

    @Override
    public void afterStep() {
        for (Cell cell : List.copyOf(game.apples())) {
            Item apple = game.itemAt(cell).orElseThrow();
            if (!apple.flies()) {
                context.put(apple.flying(cell, rng.pick(DIAGONALS)));
            } else if (game.steps() % 2 == 0) {
                fly(apple);
            }
        }
    }

    /** Straight on if it can, else off the side that it has met, else whichever way is left. */
    private void fly(Item apple) {
        Cell from = apple.cell();
        int dx = apple.drift().dx();
        int dy = apple.drift().dy();
        int bounceX = context.free(new Cell(from.x() + dx, from.y())) ? dx : -dx;
        int bounceY = context.free(new Cell(from.x(), from.y() + dy)) ? dy : -dy;
        Stream.of(
                        new Item.Drift(bounceX, bounceY),
                        new Item.Drift(-dx, -dy),
                        new Item.Drift(-dx, dy),
                        new Item.Drift(dx, -dy))
                .map(way -> apple.flying(new Cell(from.x() + way.dx(), from.y() + way.dy()), way))
                .filter(moved -> context.free(moved.cell()) && !squeezes(from, moved.cell()))
                .findFirst()
                .ifPresent(moved -> context.move(from, moved));
    }

    /** Between two corners it would seem to pass through a wall or a body. */
    private boolean squeezes(Cell from, Cell to) {
        return !context.free(new Cell(to.x(), from.y())) && !context.free(new Cell(from.x(), to.y()));
    }
}
