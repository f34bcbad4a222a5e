package snakefx.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;
import snakefx.replay.Match;
import snakefx.replay.Replay;
import snakefx.storage.ReplayFiles;
import snakefx.storage.file.StorageException;

/** What {@code host} and {@code join} share: their loop, and the flag {@code --record}. */
final class NetworkMatch {
    private static final long PAUSE = TimeUnit.MILLISECONDS.toNanos(2);

    private Match unsaved = Match.NEW;

    @Spec(Spec.Target.MIXEE)
    private CommandSpec command;

    @Option(names = "--record", paramLabel = "FILE", order = 20, description = "Write the match as a replay.")
    private @Nullable Path file;

    /** Does some work again and again, as a window does in each frame. */
    static void runUntil(BooleanSupplier isDone, Runnable work) {
        while (!isDone.getAsBoolean()) {
            LockSupport.parkNanos(PAUSE);
            work.run();
        }
    }

    /**
     * Checks the file before the match, and sees to it that a signal which ends the process saves the rounds so far.
     */
    void prepare(@Nullable Path level) throws StorageException {
        Flags.checkOutput(command, "--record", file, level);
        if (file != null) {
            Runtime.getRuntime().addShutdownHook(new Thread(this::saveOnExit));
        }
    }

    /** Notes the rounds so far. */
    synchronized void update(Match match) {
        unsaved = match;
    }

    synchronized void save() throws StorageException {
        List<Replay> rounds = unsaved.rounds();
        unsaved = Match.NEW;
        if (file != null && !rounds.isEmpty()) {
            ReplayFiles.write(file, rounds);
        }
    }

    private void saveOnExit() {
        try {
            save();
        } catch (StorageException e) {
            Failure.report(e, command.commandLine().getErr());
        }
    }
}
