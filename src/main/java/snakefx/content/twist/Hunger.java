package snakefx.content.twist;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import snakefx.engine.state.EventType;
import snakefx.engine.state.GameView;
import snakefx.engine.state.Glyph;
import snakefx.engine.state.Glyph.Colour;
import snakefx.engine.state.Hazard;
import snakefx.engine.state.Item;
import snakefx.engine.state.Overlay;
import snakefx.engine.state.OverlayType;
import snakefx.engine.state.OverlayType.Anchor;
import snakefx.engine.state.SnakeView;
import snakefx.engine.twist.Twist;
import snakefx.engine.twist.TwistContext;
import snakefx.engine.twist.TwistType;

/** A snake that goes too long without an apple loses its tail cell by cell, and starves in the end. */
final class Hunger implements Twist {
    /** The bar above a head, from empty to full. */
    static final List<OverlayType> BARS = IntStream.rangeClosed(0, 5)
            .mapToObj(level -> OverlayType.on(Anchor.HEAD, "hunger-" + level)
                    .withGlyph(Glyph.bold(" " + level, level > 1 ? Colour.INHERIT : Colour.RED)))
            .toList();

    static final EventType PANG = new EventType("hunger-pang");
    static final Hazard STARVED = new Hazard("hunger");
    static final TwistType TYPE = new TwistType("hunger", 21, Hunger::new)
            .withOverlays(BARS)
            .withEvents(PANG)
            .withHazards(STARVED)
            .conflictingWith(Peaceful.TYPE, "starves")
            .conflictingWith(Mirror.TYPE, "shared-apples");

    private static final int STEPS_PER_CELL = 5;

    private final TwistContext context;
    private final GameView game;
    private final SnakeCounters stepsUnfed;

    private Hunger(TwistContext context) {
        this.context = context;
        game = context.game();
        stepsUnfed = new SnakeCounters(context);
    }

    @Override
    public void onItemTaken(SnakeView snake, Item item) {
        if (item.type().isFood()) {
            // The end of this same step adds one.
            stepsUnfed.set(snake, -1);
        }
    }

    @Override
    public void afterStep() {
        for (SnakeView snake : game.snakes()) {
            stepsUnfed.set(snake, snake.alive() && game.steps() > 0 ? stepsUnfed.get(snake) + 1 : 0);
            int overdue = stepsUnfed.get(snake) - limit();
            if (overdue >= 0 && overdue % STEPS_PER_CELL == 0 && !context.isShielded(snake)) {
                if (snake.length() == 1) {
                    context.kill(snake, STARVED);
                } else {
                    context.emit(PANG, snake.tail());
                    context.shorten(snake, snake.length() - 1);
                }
            }
        }
    }

    @Override
    public Stream<Overlay> overlays() {
        return game.living().map(snake -> {
            double left = Math.max(0, Math.min(1, 1 - (double) stepsUnfed.get(snake) / limit()));
            return new Overlay(BARS.get((int) Math.ceil(left * (BARS.size() - 1))), snake.head());
        });
    }

    private int limit() {
        return game.board().size().width() + game.board().size().height();
    }
}
