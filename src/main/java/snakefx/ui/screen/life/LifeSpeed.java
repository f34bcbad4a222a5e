package snakefx.ui.screen.life;

import java.util.List;
import java.util.concurrent.TimeUnit;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.value.ObservableValue;
import snakefx.text.Words;

/** Counts the generations that are due at the speed that the player chose. */
final class LifeSpeed {
    private static final List<Integer> PER_SECOND = List.of(1, 2, 5, 10, 20, 60);
    private static final int HIGHEST_POWER = 59;
    private static final int HIGHEST_POWER_IN_DIGITS = 12;
    private static final long SECOND = TimeUnit.SECONDS.toNanos(1);

    /** This is an index into {@link #PER_SECOND}. Each level past its end doubles the generations of a frame. */
    private final IntegerProperty level = new SimpleIntegerProperty(PER_SECOND.indexOf(20));

    private long countedUntil;

    void change(int by) {
        level.set(Math.max(0, Math.min(PER_SECOND.size() - 1 + HIGHEST_POWER, level.get() + by)));
    }

    void start(long now) {
        countedUntil = now;
    }

    /** Returns how many generations have become due since the last call. A slow pattern builds up no backlog. */
    long take(long now) {
        if (power() > 0) {
            return 1L << power();
        }
        long period = SECOND / PER_SECOND.get(level.get());
        long due = (now - countedUntil) / period;
        countedUntil += due * period;
        return due;
    }

    ObservableValue<String> label(Words words) {
        return level.map(any -> power() <= 0
                ? words.format("life.speed.rate", PER_SECOND.get(level.get()))
                : words.format(
                        "life.speed.frame", power() <= HIGHEST_POWER_IN_DIGITS ? 1L << power() : "2^" + power()));
    }

    private int power() {
        return level.get() - (PER_SECOND.size() - 1);
    }
}
