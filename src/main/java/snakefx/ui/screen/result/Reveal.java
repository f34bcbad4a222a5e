package snakefx.ui.screen.result;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import javafx.beans.property.DoubleProperty;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.ReadOnlyDoubleProperty;
import javafx.beans.property.ReadOnlyIntegerProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.beans.property.SimpleIntegerProperty;
import snakefx.ui.audio.Sound;
import snakefx.ui.audio.Speaker;

/** Brings a result in bit by bit: the score counts up, and the stars land one by one. */
final class Reveal {
    private static final long COUNT = MILLISECONDS.toNanos(500);
    private static final long BETWEEN_STARS = MILLISECONDS.toNanos(330);

    private final int stars;
    private final Speaker speaker;
    private final long start;
    private final IntegerProperty landed = new SimpleIntegerProperty();
    private final DoubleProperty counted = new SimpleDoubleProperty();

    /** Starts a reveal. One that is not animated is complete at once. */
    Reveal(int stars, boolean isAnimated, Speaker speaker, long now) {
        this.stars = stars;
        this.speaker = speaker;
        start = now;
        landed.set(isAnimated ? 0 : stars);
        counted.set(isAnimated ? 0 : 1);
    }

    ReadOnlyIntegerProperty starsLanded() {
        return landed;
    }

    /** Returns how far the count has come, from 0 to 1. */
    ReadOnlyDoubleProperty counted() {
        return counted;
    }

    /** Lets time pass, and returns whether there is more to come. */
    boolean advance(long now) {
        counted.set(Math.max(counted.get(), Math.min(1, (double) (now - start) / COUNT)));
        while (landed.get() < Math.min(stars, (now - start) / BETWEEN_STARS)) {
            landed.set(landed.get() + 1);
            speaker.play(Sound.star(landed.get()));
        }
        return counted.get() < 1 || landed.get() < stars;
    }
}
