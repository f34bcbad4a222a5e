package snakefx.cli;

import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.Supplier;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import snakefx.replay.Challenge;
import snakefx.storage.DataFolder;

/** The commands {@code play} and {@code terminal}, which differ only in where the game is shown. */
abstract class PlayCommand implements Callable<Integer> {
    private final Supplier<DataFolder> folder;

    @Mixin
    private GameOptions game;

    @Option(names = "--continue", order = 10, description = "Open the unfinished run, paused.")
    private boolean resume;

    PlayCommand(Supplier<DataFolder> folder) {
        this.folder = folder;
    }

    @Override
    public Integer call() throws Failure {
        if (resume) {
            game.refuseWith("--continue");
        }
        play(folder.get(), resume ? Optional.empty() : Optional.of(game.challenge()));
        return ExitCode.OK;
    }

    abstract void play(DataFolder data, Optional<Challenge> challenge) throws Failure;

    @Command(name = "play", description = "Opens the window on a ready board.")
    static final class InWindow extends PlayCommand {
        private final Frontend frontend;

        InWindow(Frontend frontend, Supplier<DataFolder> folder) {
            super(folder);
            this.frontend = frontend;
        }

        @Override
        void play(DataFolder data, Optional<Challenge> challenge) throws Failure {
            frontend.play(data, challenge);
        }
    }

    @Command(name = "terminal", description = "Plays in the terminal, with no display.")
    static final class InTerminal extends PlayCommand {
        private final Frontend frontend;

        InTerminal(Frontend frontend, Supplier<DataFolder> folder) {
            super(folder);
            this.frontend = frontend;
        }

        @Override
        void play(DataFolder data, Optional<Challenge> challenge) throws Failure {
            frontend.terminal(data, challenge);
        }
    }
}
