package snakefx.content.twist;

import java.util.List;
import java.util.stream.Stream;
import snakefx.engine.grid.Cell;
import snakefx.engine.state.GameView;
import snakefx.engine.state.Glyph;
import snakefx.engine.state.Overlay;
import snakefx.engine.state.OverlayType;
import snakefx.engine.state.OverlayType.Anchor;
import snakefx.engine.state.Rng;
import snakefx.engine.state.SnakeView;
import snakefx.engine.twist.Twist;
import snakefx.engine.twist.TwistContext;
import snakefx.engine.twist.TwistNumber;
import snakefx.engine.twist.TwistSpec;
import snakefx.engine.twist.TwistType;

/** Brings snakes back after a death. Each first waits, as a ghost, on the place where it will start. */
public final class Respawn implements Twist {
    /** No snake comes back nearer than so many moves to the first snake's head. */
    public static final TwistNumber CLEAR_OF_PLAYER = new TwistNumber("clear of player", 0);

    static final OverlayType COUNT =
            OverlayType.on(Anchor.FLOOR, "respawn-count").withGlyph(Glyph.plain("()"));
    public static final TwistType TYPE = new TwistType("respawn", 102, Respawn::new).withOverlays(List.of(COUNT));

    private static final int STEPS_AT_THE_CRASH = 6;
    private static final int STEPS_SHOWN = 9;

    private final TwistContext context;
    private final GameView game;
    private final Rng rng;
    private final int clearOfPlayer;

    /** The steps that each snake has yet to wait on its place, or 0 if it has no place. */
    private final SnakeCounters stepsLeft;

    private Respawn(TwistContext context, TwistSpec spec) {
        clearOfPlayer = spec.get(CLEAR_OF_PLAYER);
        this.context = context;
        game = context.game();
        rng = context.random("respawn");
        stepsLeft = new SnakeCounters(context);
    }

    /** A crowd asks this of many cells in each step, so the places are listed only for a cell that is near one. */
    @Override
    public boolean reserves(Cell cell) {
        for (SnakeView snake : game.snakes()) {
            if (!snake.alive()
                    && cell.distanceTo(snake.head()) <= ReturnPlace.REACH
                    && stepsLeft.get(snake) > 0
                    && place(snake).anyMatch(cell::equals)) {
                return true;
            }
        }
        return false;
    }

    @Override
    public void afterStep() {
        for (SnakeView snake : game.snakes()) {
            if (stepsLeft.get(snake) > 0) {
                countDown(snake);
            }
            if (!snake.alive() && stepsLeft.get(snake) == 0 && game.steps() - snake.diedAt() >= STEPS_AT_THE_CRASH) {
                ReturnPlace.draw(context, rng, clearOfPlayer).ifPresent(body -> {
                    context.moveDeadSnake(snake, body);
                    stepsLeft.set(snake, STEPS_SHOWN);
                });
            }
        }
    }

    /** The overlay counts from 3 down to 1. */
    @Override
    public Stream<Overlay> overlays() {
        return waiting()
                .map(snake ->
                        new Overlay(COUNT, snake.head(), (3 * stepsLeft.get(snake) + STEPS_SHOWN - 1) / STEPS_SHOWN));
    }

    /** A snake whose place is taken waits a little longer, and then gets another. */
    private void countDown(SnakeView snake) {
        stepsLeft.set(snake, stepsLeft.get(snake) - 1);
        if (stepsLeft.get(snake) > 0) {
            return;
        }
        if (place(snake).allMatch(cell -> context.isFree(cell) && context.distanceToHeads(cell) > 1)) {
            context.revive(snake, List.copyOf(snake.segments()));
            context.emit(Comeback.BACK, snake.head());
        } else if (game.steps() - snake.diedAt() < STEPS_AT_THE_CRASH + 2 * STEPS_SHOWN) {
            stepsLeft.set(snake, 1);
        }
    }

    private Stream<SnakeView> waiting() {
        return game.snakes().stream().filter(snake -> stepsLeft.get(snake) > 0);
    }

    private static Stream<Cell> place(SnakeView snake) {
        return ReturnPlace.cells(snake.head(), snake.heading());
    }
}
