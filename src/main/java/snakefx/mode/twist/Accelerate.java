package snakefx.mode.twist;

import java.util.stream.Stream;
import snakefx.engine.Arena;
import snakefx.engine.GameView;
import snakefx.engine.Sign;
import snakefx.engine.Thing;
import snakefx.engine.Twist;

/** Each apple shortens the step by 2%, down to that of the highest speed. */
final class Accelerate implements Twist {
    private static final double KEPT_BY_AN_APPLE = 0.98;
    private static final int SHORTEST = 45;

    private final GameView game;
    private double kept = 1;

    Accelerate(Arena arena) {
        this.game = arena.game();
    }

    @Override
    public void took(int snake, Thing thing) {
        kept *= thing.kind() == Thing.Kind.APPLE ? KEPT_BY_AN_APPLE : 1;
    }

    @Override
    public int stepMillis(int millis) {
        return (int) Math.max(SHORTEST, Math.round(millis * kept));
    }

    @Override
    public Stream<Sign> signs() {
        return game.living()
                .map(snake -> new Sign(Sign.Kind.STREAKS, snake.head(), (int) Math.round(100 - 100 * kept)));
    }
}
