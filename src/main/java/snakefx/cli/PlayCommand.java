package snakefx.cli;

import java.util.concurrent.Callable;
import java.util.function.Supplier;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import snakefx.storage.DataFolder;

@Command(name = "play", description = "Opens the window on a ready board.")
final class PlayCommand implements Callable<Integer> {
    private final Desktop desktop;
    private final Supplier<DataFolder> folder;

    @Mixin
    private GameOptions game;

    PlayCommand(Desktop desktop, Supplier<DataFolder> folder) {
        this.desktop = desktop;
        this.folder = folder;
    }

    @Override
    public Integer call() throws Failure {
        desktop.play(folder.get(), game.setup());
        return ExitCode.OK;
    }
}
