package snakefx.ui.board.scene;

import org.jspecify.annotations.Nullable;
import snakefx.engine.grid.Size;
import snakefx.engine.state.Segment;

/**
 * Caches the sprites of the parts of a snake that lie still. Those are nearly all of a long snake, so a frame reuses
 * the last frame's sprites, which cost nothing to make or to compare.
 */
final class BodySpriteCache {
    /** Bounds the memory on a large board. Cells that share a slot only cost a sprite that is made again. */
    private static final int MAX_SLOTS = 1 << 16;

    private final Size size;
    private final @Nullable Segment[] segments;
    private final Sprite.@Nullable Body[] bodies;

    BodySpriteCache(Size size) {
        this.size = size;
        this.segments = new Segment[Math.min(MAX_SLOTS, size.area())];
        this.bodies = new Sprite.Body[segments.length];
    }

    /**
     * Returns the sprite that is cached for this very segment object, or null. An equal segment is a later visit to the
     * cell, which may leave it in another direction.
     */
    @SuppressWarnings("ReferenceEquality")
    Sprite.@Nullable Body recall(Segment segment) {
        int slot = size.indexOf(segment.cell()) % MAX_SLOTS;
        return segments[slot] == segment ? bodies[slot] : null;
    }

    void remember(Segment segment, Sprite.Body body) {
        int slot = size.indexOf(segment.cell()) % MAX_SLOTS;
        segments[slot] = segment;
        bodies[slot] = body;
    }
}
