package snakefx.cli;

import java.nio.file.Path;
import java.util.concurrent.Callable;
import java.util.function.Supplier;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Parameters;
import snakefx.storage.DataFolder;
import snakefx.storage.ReplayFiles;
import snakefx.storage.file.StorageException;

@Command(name = "replay", description = "Opens a replay in the viewer.")
final class ReplayCommand implements Callable<Integer> {
    private final Frontend frontend;
    private final Supplier<DataFolder> folder;

    @Parameters(paramLabel = "FILE", description = "The replay.")
    private Path file = Path.of("");

    ReplayCommand(Frontend frontend, Supplier<DataFolder> folder) {
        this.frontend = frontend;
        this.folder = folder;
    }

    @Override
    public Integer call() throws Failure, StorageException {
        frontend.watch(folder.get(), ReplayFiles.read(file));
        return ExitCode.OK;
    }
}
