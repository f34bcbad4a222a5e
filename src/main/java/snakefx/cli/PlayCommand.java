package snakefx.cli;

import java.util.concurrent.Callable;
import java.util.function.Supplier;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import snakefx.storage.DataFolder;

@Command(name = "play", description = "Opens the window on a ready board.")
final class PlayCommand implements Callable<Integer> {
    private final Frontend frontend;
    private final Supplier<DataFolder> folder;

    @Mixin
    private GameOptions game;

    PlayCommand(Frontend frontend, Supplier<DataFolder> folder) {
        this.frontend = frontend;
        this.folder = folder;
    }

    @Override
    public Integer call() throws Failure {
        frontend.play(folder.get(), game.setup());
        return ExitCode.OK;
    }
}
