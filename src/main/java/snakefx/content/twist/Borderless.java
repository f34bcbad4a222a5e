package snakefx.content.twist;

import snakefx.engine.grid.Edges;
import snakefx.engine.twist.Twist;
import snakefx.engine.twist.TwistType;

/** The edges wrap. */
public final class Borderless implements Twist {
    public static final TwistType TYPE =
            new TwistType("borderless", 0, context -> new Borderless()).withTraits(TwistType.Trait.SUITS_PUZZLES);

    @Override
    public Edges edges(Edges edges) {
        return Edges.WRAP;
    }
}
