package snakefx.life.format;

import java.util.Optional;
import snakefx.life.RunConsumer;

/** A parser reads the text of one file in one pattern format. */
sealed interface PatternParser permits RleParser, PlaintextParser, Life106Parser {
    /** An offset is added to the file's coordinates to give world coordinates. */
    record Offset(long x, long y) {
        static final Offset NONE = new Offset(0, 0);
    }

    default Optional<String> rule() {
        return Optional.empty();
    }

    default long generation() {
        return 0;
    }

    /** Returns the offset, or empty if the file does not say where its cells go. */
    Optional<Offset> offset();

    /** Reports the live cells. This method may be called more than once. */
    void read(RunConsumer consumer);
}
