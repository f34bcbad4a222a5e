package snakefx.content.twist;

import snakefx.engine.Twist;
import snakefx.engine.grid.Edges;

/** Edges wrap. */
final class Borderless implements Twist {
    @Override
    public Edges edges(Edges edges) {
        return Edges.WRAP;
    }
}
