package snakefx.content.twist;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import snakefx.engine.state.EventType;
import snakefx.engine.state.GameView;
import snakefx.engine.state.Glyph;
import snakefx.engine.state.Overlay;
import snakefx.engine.state.OverlayType;
import snakefx.engine.state.OverlayType.Anchor;
import snakefx.engine.state.SnakeView;
import snakefx.engine.twist.Twist;
import snakefx.engine.twist.TwistContext;
import snakefx.engine.twist.TwistNumber;
import snakefx.engine.twist.TwistSpec;
import snakefx.engine.twist.TwistType;

/** A snake whose player holds the dash key moves twice in a step, for as long as it has extra moves left. */
public final class Dash implements Twist {
    public static final TwistNumber MOVES = new TwistNumber("moves", 8);

    /** The bar beneath a head, from empty to full. */
    static final List<OverlayType> BARS = IntStream.rangeClosed(0, MOVES.usual())
            .mapToObj(level -> OverlayType.on(Anchor.HEAD, "dash-" + level).withGlyph(Glyph.plain(" " + level)))
            .toList();

    public static final OverlayType STREAKS = OverlayType.on(Anchor.HEAD, "dash-streaks");
    public static final EventType STARTED = new EventType("dash-started");
    public static final TwistType TYPE = new TwistType("dash", 27, Dash::new)
            .withOverlays(Stream.concat(BARS.stream(), Stream.of(STREAKS)).toList())
            .withEvents(STARTED)
            .withTraits(TwistType.Trait.USES_DASH_KEY)
            .conflictingWith(Mirror.TYPE, "out-of-step");

    private static final int STEPS_PER_MOVE = 4;

    private final TwistContext context;
    private final TwistSpec spec;
    private final GameView game;
    private final SnakeCounters spent;
    private final SnakeCounters rested;

    /** The last step in which each snake dashed. */
    private final SnakeCounters dashedAt;

    private Dash(TwistContext context, TwistSpec spec) {
        this.context = context;
        this.spec = spec;
        game = context.game();
        spent = new SnakeCounters(context);
        rested = new SnakeCounters(context);
        dashedAt = new SnakeCounters(context);
    }

    /** Returns whether a snake holds the key, and has a move left or has just used its last. */
    public boolean isDashing(SnakeView snake) {
        return snake.holdsDashKey() && (movesLeft(snake) > 0 || hasDashed(snake));
    }

    /** Returns whether a snake has been given a second move in this step. */
    public boolean hasDashed(SnakeView snake) {
        return game.steps() > 0 && dashedAt.get(snake) == game.steps();
    }

    public int movesLeft(SnakeView snake) {
        return spec.get(MOVES) - spent.get(snake);
    }

    /** Gives a snake all its moves back, and returns whether it lacked any. */
    public boolean refill(SnakeView snake) {
        boolean lacked = spent.get(snake) > 0;
        spent.set(snake, 0);
        return lacked;
    }

    public void empty(SnakeView snake) {
        spent.set(snake, spec.get(MOVES));
    }

    /** A snake that has just turned round, or was saved from a crash, gets no second move, which nobody could steer. */
    @Override
    public void settle(List<SnakeView> moved) {
        for (SnakeView snake : moved) {
            if (snake.holdsDashKey()
                    && spec.isFor(snake)
                    && snake.advanced() == 1
                    && dashedAt.get(snake) < game.steps()
                    && spent.get(snake) < spec.get(MOVES)) {
                if (spent.get(snake) == 0 || game.steps() - dashedAt.get(snake) > 1) {
                    context.emit(STARTED, snake.tail());
                }
                spent.set(snake, spent.get(snake) + 1);
                dashedAt.set(snake, game.steps());
                context.moveAgain(snake);
            }
        }
    }

    @Override
    public void onDeath(SnakeView snake) {
        spent.set(snake, 0);
        rested.set(snake, 0);
    }

    @Override
    public void afterStep() {
        for (SnakeView snake : game.snakes()) {
            if (spent.get(snake) > 0 && dashedAt.get(snake) < game.steps()) {
                rested.set(snake, (rested.get(snake) + 1) % STEPS_PER_MOVE);
                spent.set(snake, spent.get(snake) - (rested.get(snake) == 0 ? 1 : 0));
            }
        }
    }

    @Override
    public Stream<Overlay> overlays() {
        return game.living().filter(spec::isFor).flatMap(snake -> {
            OverlayType bar = BARS.get(MOVES.usual() * movesLeft(snake) / spec.get(MOVES));
            return (snake.advanced() > 1 ? Stream.of(STREAKS, bar) : Stream.of(bar))
                    .map(type -> new Overlay(type, snake.head()));
        });
    }
}
