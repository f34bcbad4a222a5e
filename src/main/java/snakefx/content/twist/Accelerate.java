package snakefx.content.twist;

import java.util.List;
import java.util.stream.Stream;
import snakefx.engine.state.GameView;
import snakefx.engine.state.Glyph;
import snakefx.engine.state.Item;
import snakefx.engine.state.Overlay;
import snakefx.engine.state.OverlayType;
import snakefx.engine.state.OverlayType.Anchor;
import snakefx.engine.state.SnakeView;
import snakefx.engine.twist.Twist;
import snakefx.engine.twist.TwistContext;
import snakefx.engine.twist.TwistType;
import snakefx.engine.twist.Variable;

/** Each apple shortens the step by 2%, down to the step of the highest speed. */
final class Accelerate implements Twist {
    static final OverlayType SHORT_STREAKS = streaks("short-streaks");
    static final OverlayType LONG_STREAKS = streaks("long-streaks");
    static final TwistType TYPE =
            new TwistType("accelerate", 10, Accelerate::new).withOverlays(List.of(SHORT_STREAKS, LONG_STREAKS));

    private static final double FACTOR_PER_APPLE = 0.98;
    private static final double LONG_STREAKS_BELOW = 0.8;
    private static final int SHORTEST_MILLIS = 45;

    private final GameView game;
    private final Variable<Double> factor;

    private Accelerate(TwistContext context) {
        game = context.game();
        factor = context.variable(1.0);
    }

    @Override
    public void onItemTaken(SnakeView snake, Item item) {
        if (item.type().isFood()) {
            factor.set(factor.get() * FACTOR_PER_APPLE);
        }
    }

    @Override
    public int stepMillis(int millis) {
        return (int) Math.max(SHORTEST_MILLIS, Math.round(millis * factor.get()));
    }

    @Override
    public Stream<Overlay> overlays() {
        OverlayType streaks = factor.get() < LONG_STREAKS_BELOW ? LONG_STREAKS : SHORT_STREAKS;
        return game.living().map(snake -> new Overlay(streaks, snake.head()));
    }

    private static OverlayType streaks(String id) {
        return OverlayType.on(Anchor.HEAD, id).withGlyph(Glyph.plain(" ="));
    }
}
