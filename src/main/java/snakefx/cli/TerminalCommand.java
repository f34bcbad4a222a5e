package snakefx.cli;

import java.util.concurrent.Callable;
import java.util.function.Supplier;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import snakefx.storage.DataFolder;

@Command(name = "terminal", description = "Plays in the terminal, with no display.")
final class TerminalCommand implements Callable<Integer> {
    private final Frontend frontend;
    private final Supplier<DataFolder> folder;

    @Mixin
    private GameOptions game;

    TerminalCommand(Frontend frontend, Supplier<DataFolder> folder) {
        this.frontend = frontend;
        this.folder = folder;
    }

    @Override
    public Integer call() throws Failure {
        frontend.terminal(folder.get(), game.setup());
        return ExitCode.OK;
    }
}
