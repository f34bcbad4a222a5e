package snakefx.cli;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import snakefx.common.Names;
import snakefx.replay.Playback;
import snakefx.replay.Replay;
import snakefx.storage.ReplayFiles;
import snakefx.storage.file.StorageException;
import snakefx.text.Words;

@Command(name = "share", description = "Prints the message for a chat that holds a replay's run.")
final class ShareCommand implements Callable<Integer> {
    private final PrintWriter out;

    @Parameters(paramLabel = "FILE", description = "The replay.")
    private Path file = Path.of("");

    @Option(names = "--name", paramLabel = "NAME", description = "The player's name, for the message and its code.")
    private String name = "";

    ShareCommand(PrintWriter out) {
        this.out = out;
    }

    /** The message gives the score that the run plays out to, whatever its file claims. */
    @Override
    public Integer call() throws Failure, StorageException {
        Replay run = Playback.toEnd(ReplayFiles.read(file).get(0)).recording().replay();
        Words.ENGLISH
                .phrases()
                .message(run, Names.cleaned(name))
                .orElseThrow(() -> new Failure(file + ": " + Words.ENGLISH.get("code.none")))
                .lines()
                .forEach(out::println);
        return ExitCode.OK;
    }
}
