package snakefx.ui.board.scene;

import org.jspecify.annotations.Nullable;
import snakefx.engine.grid.Size;
import snakefx.engine.state.Segment;

/**
 * Caches the sprites of the parts of a snake that lie still. Those are nearly all of a long snake, so a frame reuses
 * the last frame's sprites, which cost nothing to make or to compare.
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

    /**
     * Returns the sprite that is cached for this very segment object, or null. An equal segment is a later visit to the
     * cell, which may leave it in another direction.
     */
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
