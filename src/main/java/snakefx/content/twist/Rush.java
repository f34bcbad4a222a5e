package snakefx.content.twist;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import snakefx.engine.state.EventType;
import snakefx.engine.state.GameView;
import snakefx.engine.state.Glyph;
import snakefx.engine.state.Glyph.Colour;
import snakefx.engine.state.Overlay;
import snakefx.engine.state.OverlayType;
import snakefx.engine.state.OverlayType.Anchor;
import snakefx.engine.state.Status;
import snakefx.engine.twist.Twist;
import snakefx.engine.twist.TwistContext;
import snakefx.engine.twist.TwistNumber;
import snakefx.engine.twist.TwistSpec;
import snakefx.engine.twist.TwistType;
import snakefx.engine.twist.Variable;

/** The game ends after a minute, or after as long as a match says. */
public final class Rush implements Twist {
    public static final TwistNumber SECONDS = new TwistNumber("seconds", 60);

    static final OverlayType COUNT = OverlayType.on(Anchor.HEAD, "rush-count")
            .withGlyph(seconds -> Glyph.bold(String.format(Locale.ROOT, "%2d", seconds), Colour.YELLOW));
    static final EventType TICK = new EventType("rush-tick");
    public static final TwistType TYPE =
            new TwistType("rush", 23, Rush::new).withOverlays(List.of(COUNT)).withEvents(TICK);

    private static final long SHOWN_AT_FIRST_MILLIS = 4000;
    private static final int COUNTS_FROM = 9;

    /** The sign has room for two digits. */
    private static final int MOST_SHOWN = 99;

    private final TwistContext context;
    private final GameView game;
    private final long limitMillis;

    /** The seconds that were left at the last tick. */
    private final Variable<Integer> tickedAt;

    private Rush(TwistContext context, TwistSpec spec) {
        limitMillis = 1000L * spec.get(SECONDS);
        this.context = context;
        game = context.game();
        tickedAt = context.variable(COUNTS_FROM + 1);
    }

    @Override
    public Optional<Long> timeLimitMillis() {
        return Optional.of(limitMillis);
    }

    @Override
    public void afterStep() {
        if (secondsLeft() < tickedAt.get()) {
            tickedAt.set(secondsLeft());
            game.living().findFirst().ifPresent(snake -> context.emit(TICK, snake.head()));
        }
    }

    @Override
    public Stream<Overlay> overlays() {
        boolean isShown =
                (game.millis() < SHOWN_AT_FIRST_MILLIS && secondsLeft() <= MOST_SHOWN) || secondsLeft() <= COUNTS_FROM;
        return game.living()
                .filter(snake -> isShown && game.status() == Status.PLAYING)
                .map(snake -> new Overlay(COUNT, snake.head(), secondsLeft()));
    }

    private int secondsLeft() {
        return (int) Math.ceil((limitMillis - game.millis()) / 1000.0);
    }
}
