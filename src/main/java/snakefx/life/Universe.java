package snakefx.life;

import java.util.function.BooleanSupplier;

/** Runs a pattern. A universe is not thread-safe. */
public sealed interface Universe permits TileUniverse, HashUniverse, AutoUniverse {
    long generation();

    /**
     * Runs a number of generations. It asks {@code stop} every millisecond or so, and ends early, at a complete
     * generation, once that is true. A later call goes on with the work that was begun.
     *
     * @throws RefusalException at a complete generation, if the pattern has outgrown the memory
     */
    void advance(long generations, BooleanSupplier stop);

    Pattern snapshot();

    default void advance(long generations) {
        advance(generations, () -> false);
    }
}
