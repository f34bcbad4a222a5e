package snakefx.life.format;

import java.util.Optional;
import snakefx.life.RunConsumer;
import snakefx.life.World;

/** A parser reads the text of one file in one pattern format. */
sealed interface PatternParser permits RleParser, PlaintextParser, Life106Parser {
    /** An offset is added to the file's coordinates to give world coordinates. */
    record Offset(long x, long y) {
        static final Offset NONE = new Offset(0, 0);
    }

    Optional<String> rule();

    default long generation() {
        return 0;
    }

    /** Returns the offset in a world, or empty if the file does not say where its cells go. */
    Optional<Offset> offset(World world);

    /** Reports the live cells. This method may be called more than once. */
    void read(RunConsumer consumer);
}
