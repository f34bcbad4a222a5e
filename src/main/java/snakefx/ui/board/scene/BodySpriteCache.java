package snakefx.ui.board.scene;

import org.jspecify.annotations.Nullable;
import snakefx.engine.grid.Size;
import snakefx.engine.state.Segment;

/**
 * Remembers the stretches of a snake that lie still. A long snake is nearly all such, so its frame is made of the very
 * sprites of the last one, which cost nothing to make or to compare.
 */
final class BodySpriteCache {
    private final Size size;
    private final @Nullable Segment[] segments;
    private final Sprite.@Nullable Body[] bodies;

    BodySpriteCache(Size size) {
        this.size = size;
        this.segments = new Segment[size.area()];
        this.bodies = new Sprite.Body[size.area()];
    }

    /** Only for this very segment: an equal one is a later visit to the cell, which may leave another way. */
    @SuppressWarnings("ReferenceEquality")
    Sprite.@Nullable Body recall(Segment segment) {
        int cell = size.indexOf(segment.cell());
        return segments[cell] == segment ? bodies[cell] : null;
    }

    void remember(Segment segment, Sprite.Body body) {
        int cell = size.indexOf(segment.cell());
        segments[cell] = segment;
        bodies[cell] = body;
    }
}
