package snakefx.content.twist;

import java.util.List;
import java.util.stream.Stream;
import snakefx.engine.state.EventType;
import snakefx.engine.state.Overlay;
import snakefx.engine.state.SnakeView;
import snakefx.engine.twist.Twist;
import snakefx.engine.twist.TwistContext;
import snakefx.engine.twist.TwistType;
import snakefx.engine.twist.Variable;

/** The snake starts with a helmet, which takes the first crash for it. */
public final class WornHelmet implements Twist {
    /** A helmet of this type has broken. */
    public static final EventType LOST = new EventType("helmet-lost");

    public static final TwistType TYPE = new TwistType("worn-helmet", 121, context -> new WornHelmet(context, LOST))
            .withOverlays(List.of(Helmet.WORN))
            .withEvents(LOST)
            .withTraits(TwistType.Trait.UNNAMED);

    private final TwistContext context;
    private final EventType onBreaking;
    private final Variable<Boolean> isWorn;

    public WornHelmet(TwistContext context, EventType onBreaking) {
        this.context = context;
        this.onBreaking = onBreaking;
        isWorn = context.variable(true);
    }

    @Override
    public boolean preventsCrash(SnakeView snake) {
        return isWorn.get();
    }

    @Override
    public void onRescued(SnakeView snake) {
        isWorn.set(false);
        context.slowNextStep(Helmet.SLOWDOWN);
        context.emit(onBreaking, snake.head());
    }

    @Override
    public Stream<Overlay> overlays() {
        return context.game().living().filter(this::preventsCrash).map(snake -> new Overlay(Helmet.WORN, snake.head()));
    }
}
