package snakefx.content.twist;

import java.util.stream.Stream;
import snakefx.engine.Twist;
import snakefx.engine.TwistContext;
import snakefx.engine.state.GameView;
import snakefx.engine.state.Item;
import snakefx.engine.state.Overlay;

/** Each apple shortens the step by 2%, down to that of the highest speed. */
final class Accelerate implements Twist {
    private static final double KEPT_BY_AN_APPLE = 0.98;
    private static final int SHORTEST = 45;

    private final GameView game;
    private double kept = 1;

    Accelerate(TwistContext context) {
        this.game = context.game();
    }

    @Override
    public void onItemTaken(int snake, Item thing) {
        kept *= thing.kind() == Item.Kind.APPLE ? KEPT_BY_AN_APPLE : 1;
    }

    @Override
    public int stepMillis(int millis) {
        return (int) Math.max(SHORTEST, Math.round(millis * kept));
    }

    @Override
    public Stream<Overlay> overlays() {
        return game.living()
                .map(snake -> new Overlay(Overlay.Kind.STREAKS, snake.head(), (int) Math.round(100 - 100 * kept)));
    }
}
