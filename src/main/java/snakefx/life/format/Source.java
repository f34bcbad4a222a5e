package snakefx.life.format;

import java.util.Optional;
import snakefx.life.Runs;

/** A file in one of the formats. */
sealed interface Source permits RleSource, PictureSource, CoordinateSource {
    /** How far the cells move from where the file counts them. */
    record Shift(long x, long y) {
        static final Shift NONE = new Shift(0, 0);
    }

    default Optional<String> rule() {
        return Optional.empty();
    }

    default long generation() {
        return 0;
    }

    /** Empty if the file does not say where its cells go. */
    Optional<Shift> shift();

    /** Reads the cells. It may be called again. */
    void read(Runs runs);
}
