package snakefx.cli;

import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import snakefx.replay.Match;
import snakefx.storage.ReplayFiles;
import snakefx.storage.file.StorageException;

/** What {@code host} and {@code join} share: their loop, and the flag {@code --record}. */
final class NetworkMatch {
    private static final long PAUSE = TimeUnit.MILLISECONDS.toNanos(2);

    @Option(names = "--record", paramLabel = "FILE", order = 20, description = "Write the match as a replay.")
    private @Nullable Path file;

    /** Does some work again and again, as a window does in each frame. */
    static void runUntil(BooleanSupplier isDone, Runnable work) {
        while (!isDone.getAsBoolean()) {
            LockSupport.parkNanos(PAUSE);
            work.run();
        }
    }

    void record(Match match) throws StorageException {
        if (file != null && !match.rounds().isEmpty()) {
            ReplayFiles.write(file, match.rounds());
        }
    }
}
