package snakefx.mode.twist;

import java.util.List;
import java.util.stream.Stream;
import snakefx.engine.Arena;
import snakefx.engine.Cell;
import snakefx.engine.GameView;
import snakefx.engine.Rng;
import snakefx.engine.Thing;
import snakefx.engine.Twist;

/** Apples fly one cell diagonally every second step, and bounce off whatever is in their way. */
final class Winged implements Twist {
    private static final List<Thing.Drift> DIAGONALS =
            List.of(new Thing.Drift(1, 1), new Thing.Drift(-1, 1), new Thing.Drift(-1, -1), new Thing.Drift(1, -1));

    private final Arena arena;
    private final GameView game;
    private final Rng rng;

    Winged(Arena arena) {
        this.arena = arena;
        this.game = arena.game();
        this.rng = arena.stream("winged");
    }

    @Override
    public void settle() {
        for (Cell cell : List.copyOf(game.apples())) {
            Thing apple = game.thingAt(cell).orElseThrow();
            if (!apple.flies()) {
                arena.put(apple.flying(cell, rng.pick(DIAGONALS)));
            } else if (game.steps() % 2 == 0) {
                fly(apple);
            }
        }
    }

    /** Straight on if it can, else off the side that it has met, else whichever way is left. */
    private void fly(Thing apple) {
        Cell from = apple.cell();
        int dx = apple.drift().dx();
        int dy = apple.drift().dy();
        int bounceX = arena.free(new Cell(from.x() + dx, from.y())) ? dx : -dx;
        int bounceY = arena.free(new Cell(from.x(), from.y() + dy)) ? dy : -dy;
        Stream.of(
                        new Thing.Drift(bounceX, bounceY),
                        new Thing.Drift(-dx, -dy),
                        new Thing.Drift(-dx, dy),
                        new Thing.Drift(dx, -dy))
                .map(way -> apple.flying(new Cell(from.x() + way.dx(), from.y() + way.dy()), way))
                .filter(moved -> arena.free(moved.cell()) && !squeezes(from, moved.cell()))
                .findFirst()
                .ifPresent(moved -> arena.move(from, moved));
    }

    /** Between two corners it would seem to pass through a wall or a body. */
    private boolean squeezes(Cell from, Cell to) {
        return !arena.free(new Cell(to.x(), from.y())) && !arena.free(new Cell(from.x(), to.y()));
    }
}
