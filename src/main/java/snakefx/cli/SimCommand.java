package snakefx.cli;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;
import snakefx.content.Setup;
import snakefx.replay.Recording;
import snakefx.storage.ReplayFiles;
import snakefx.storage.file.StorageException;

@Command(name = "sim", description = "Plays keys without a window, and prints the board.")
final class SimCommand implements Callable<Integer> {
    private final PrintWriter out;
    private KeyScript keys = new KeyScript("");

    @Spec
    private CommandSpec command;

    @Mixin
    private GameOptions options;

    @Option(names = "--json", order = 11, description = "Print JSON.")
    private boolean json;

    @Option(names = "--record", paramLabel = "FILE", order = 12, description = "Write the game as a replay.")
    private @Nullable Path replay;

    SimCommand(PrintWriter out) {
        this.out = out;
    }

    @Option(
            names = "--keys",
            paramLabel = "KEYS",
            order = 10,
            description = "U, D, L and R press a key, [ and ] hold the dash key and let it go, 1 to 3 choose a"
                    + " puzzle's snake, and a dot takes a step.")
    void keys(String text) {
        keys = Flags.parse(command, "--keys", () -> new KeyScript(text));
    }

    @Override
    public Integer call() throws Failure, StorageException {
        Flags.checkOutput(command, "--record", replay, options.levelFile());
        Setup setup = options.setup();
        var run = new Recording(setup, setup.drawSeed());
        keys.play(run);
        if (replay != null) {
            ReplayFiles.write(replay, List.of(run.replay()));
        }
        GameReport.print(run, json, out);
        return ExitCode.OK;
    }
}
