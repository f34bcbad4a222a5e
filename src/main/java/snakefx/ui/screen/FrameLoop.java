package snakefx.ui.screen;

import java.util.function.LongPredicate;
import java.util.function.LongSupplier;
import javafx.animation.AnimationTimer;

/** Draws frames for as long as something moves, and costs nothing in between. */
public final class FrameLoop extends AnimationTimer {
    private final LongSupplier nanos;
    private final LongPredicate frame;

    /** {@code frame} is given the time, and tells whether another frame is needed. */
    public FrameLoop(LongSupplier nanos, LongPredicate frame) {
        this.nanos = nanos;
        this.frame = frame;
    }

    /** The time on the clock that frames and keys share. */
    public long now() {
        return nanos.getAsLong();
    }

    @Override
    public void handle(long pulseTime) {
        boolean more = false;
        try {
            more = frame.test(now());
        } finally {
            // Also after an error, which would otherwise come again with every pulse.
            if (!more) {
                stop();
            }
        }
    }
}
