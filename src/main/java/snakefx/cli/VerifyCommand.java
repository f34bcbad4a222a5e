package snakefx.cli;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import snakefx.replay.Playback;
import snakefx.storage.ReplayFiles;
import snakefx.storage.file.StorageException;
import snakefx.text.Words;

@Command(name = "verify", description = "Plays a replay through, and checks that it ends as it claims.")
final class VerifyCommand implements Callable<Integer> {
    private final PrintWriter out;

    @Parameters(paramLabel = "FILE", description = "The replay.")
    private Path file = Path.of("");

    @Option(names = "--json", description = "Print JSON.")
    private boolean json;

    VerifyCommand(PrintWriter out) {
        this.out = out;
    }

    @Override
    public Integer call() throws Failure, StorageException {
        List<Playback> rounds =
                ReplayFiles.read(file).stream().map(Playback::toEnd).toList();
        GameReport.print(rounds.get(rounds.size() - 1).recording(), json, out);
        List<String> differences =
                rounds.stream().flatMap(round -> round.differences().stream()).toList();
        if (!differences.isEmpty()) {
            throw new Failure(file + ": " + Words.ENGLISH.phrases().differences(differences));
        }
        return ExitCode.OK;
    }
}
