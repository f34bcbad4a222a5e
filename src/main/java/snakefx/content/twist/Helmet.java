package snakefx.content.twist;

import java.util.List;
import java.util.stream.Stream;
import snakefx.engine.state.EventType;
import snakefx.engine.state.GameView;
import snakefx.engine.state.Glyph;
import snakefx.engine.state.Glyph.Colour;
import snakefx.engine.state.Item;
import snakefx.engine.state.ItemType;
import snakefx.engine.state.Overlay;
import snakefx.engine.state.OverlayType;
import snakefx.engine.state.OverlayType.Anchor;
import snakefx.engine.state.Rng;
import snakefx.engine.state.SnakeView;
import snakefx.engine.twist.Twist;
import snakefx.engine.twist.TwistContext;
import snakefx.engine.twist.TwistType;
import snakefx.engine.twist.Variable;

/** A helmet takes one crash for the snake that wears it. */
final class Helmet implements Twist {
    static final ItemType HELMET =
            ItemType.pickup("helmet").withLevelMark('+').withGlyph(Glyph.bold("/\\", Colour.YELLOW));
    static final OverlayType WORN =
            OverlayType.on(Anchor.HEAD, "worn-helmet").withGlyph(Glyph.bold("^ ", Colour.YELLOW));
    static final EventType PUT_ON = new EventType("helmet-on");
    static final EventType BROKE = new EventType("helmet-broke");
    static final TwistType TYPE = new TwistType("helmet", 13, Helmet::new)
            .withItems(HELMET)
            .withOverlays(List.of(WORN))
            .withEvents(PUT_ON, BROKE)
            .conflictingWith(Peaceful.TYPE, "no-crash");

    private static final int APPLES_APART = 10;

    /** Gives the player time to turn away from what they hit. */
    static final int SLOWDOWN = 4;

    private final TwistContext context;
    private final GameView game;
    private final Rng rng;
    private final SnakeCounters worn;

    /** The number of apples at which the next helmet is due. */
    private final Variable<Integer> dueAt;

    private Helmet(TwistContext context) {
        this.context = context;
        game = context.game();
        rng = context.random("helmet");
        worn = new SnakeCounters(context);
        dueAt = context.variable(0);
    }

    @Override
    public void onItemTaken(SnakeView snake, Item item) {
        if (item.is(HELMET)) {
            worn.set(snake, 1);
            context.emit(PUT_ON, item.cell());
        }
    }

    @Override
    public boolean preventsCrash(SnakeView snake) {
        return wears(snake);
    }

    @Override
    public void onRescued(SnakeView snake) {
        worn.set(snake, 0);
        context.slowNextStep(SLOWDOWN);
        context.emit(BROKE, snake.head());
    }

    @Override
    public void afterStep() {
        if (game.applesEaten() >= dueAt.get()) {
            dueAt.set(dueAt.get() + APPLES_APART);
            boolean isInPlay =
                    game.living().anyMatch(this::wears) || !game.cellsOf(HELMET).isEmpty();
            if (!isInPlay && !context.isPlacedByLevel(HELMET)) {
                context.drawFree(rng, cell -> true).ifPresent(cell -> context.put(new Item(HELMET, cell)));
            }
        }
    }

    @Override
    public Stream<Overlay> overlays() {
        return game.living().filter(this::wears).map(snake -> new Overlay(WORN, snake.head()));
    }

    private boolean wears(SnakeView snake) {
        return worn.get(snake) > 0;
    }
}
