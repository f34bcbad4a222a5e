package snakefx.mode.twist;

import snakefx.engine.Edges;
import snakefx.engine.Twist;

/** Edges wrap. */
final class Borderless implements Twist {
    @Override
    public Edges edges(Edges edges) {
        return Edges.WRAP;
    }
}
