package snakefx.content.twist;

import java.util.List;
import java.util.stream.Stream;
import snakefx.engine.state.Glyph;
import snakefx.engine.state.Glyph.Colour;
import snakefx.engine.state.Item;
import snakefx.engine.state.Overlay;
import snakefx.engine.state.OverlayType;
import snakefx.engine.state.OverlayType.Anchor;
import snakefx.engine.state.SnakeView;
import snakefx.engine.twist.Twist;
import snakefx.engine.twist.TwistContext;
import snakefx.engine.twist.TwistType;

/** After each apple, the head and the tail change places. */
record Twin(TwistContext context) implements Twist {
    static final OverlayType SLEEPING_HEAD =
            OverlayType.on(Anchor.TAIL, "sleeping-head").withGlyph(Glyph.bold("zz", Colour.GREEN));
    static final TwistType TYPE = new TwistType("twin", 4, Twin::new)
            .withOverlays(List.of(SLEEPING_HEAD))
            .withTraits(TwistType.Trait.SUITS_PUZZLES);

    /** Gives the player time to find the head again. */
    private static final int SLOWDOWN = 3;

    @Override
    public void onItemTaken(SnakeView snake, Item item) {
        if (item.type().isFood()) {
            context.reverse(snake);
            context.slowNextStep(SLOWDOWN);
        }
    }

    @Override
    public Stream<Overlay> overlays() {
        return context.game().living().map(snake -> new Overlay(SLEEPING_HEAD, snake.tail()));
    }
}
