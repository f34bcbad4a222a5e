package snakefx.life.format;

import java.util.Optional;
import snakefx.life.RunConsumer;

/** A file in one of the formats. */
sealed interface PatternParser permits RleParser, PlaintextParser, Life106Parser {
    /** How far the cells move from where the file counts them. */
    record Offset(long x, long y) {
        static final Offset NONE = new Offset(0, 0);
    }

    default Optional<String> rule() {
        return Optional.empty();
    }

    default long generation() {
        return 0;
    }

    /** Empty if the file does not say where its cells go. */
    Optional<Offset> offset();

    /** Reads the cells. It may be called again. */
    void read(RunConsumer consumer);
}
