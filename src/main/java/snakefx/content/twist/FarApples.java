package snakefx.content.twist;

import snakefx.engine.state.Rng;
import snakefx.engine.twist.Twist;
import snakefx.engine.twist.TwistContext;
import snakefx.engine.twist.TwistNumber;
import snakefx.engine.twist.TwistSpec;
import snakefx.engine.twist.TwistType;

/** Apples fall far from the head, and only as many as the goal still needs. */
public final class FarApples implements Twist {
    public static final TwistNumber IN_ALL = new TwistNumber("apples in all", 0);
    public static final TwistNumber AT_ONCE = new TwistNumber("apples at once", 1);
    public static final TwistType TYPE =
            new TwistType("far-apples", 123, FarApples::new).withTraits(TwistType.Trait.UNNAMED);

    private static final int FAR = 16;

    private final TwistContext context;
    private final TwistSpec spec;
    private final Rng rng;

    private FarApples(TwistContext context, TwistSpec spec) {
        this.context = context;
        this.spec = spec;
        rng = context.random("far apples");
    }

    @Override
    public int appleCount(int count) {
        return Math.max(
                count,
                Math.min(spec.get(AT_ONCE), spec.get(IN_ALL) - context.game().applesEaten()));
    }

    @Override
    public void supplyApple(Runnable layApple) {
        context.drawFree(rng, cell -> context.distanceToHeads(cell) >= FAR)
                .ifPresentOrElse(context::layApple, layApple);
    }
}
