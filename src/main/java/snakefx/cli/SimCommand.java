package snakefx.cli;

import java.io.PrintWriter;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;
import snakefx.engine.Game;
import snakefx.mode.Setup;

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

    SimCommand(PrintWriter out) {
        this.out = out;
    }

    @Option(
            names = "--keys",
            paramLabel = "KEYS",
            order = 10,
            description = "U, D, L and R press a key, and a dot takes a step.")
    void keys(String text) {
        try {
            keys = new KeyScript(text);
        } catch (IllegalArgumentException e) {
            throw new ParameterException(command.commandLine(), "--keys: " + e.getMessage(), e);
        }
    }

    @Override
    public Integer call() throws Failure {
        Setup setup = options.setup();
        long seed = setup.drawSeed();
        var game = new Game(setup.rules(), seed);
        keys.playOn(game);
        if (json) {
            JsonOutput.print(GameReport.json(game, seed), out);
        } else {
            GameReport.lines(game).forEach(out::println);
        }
        return ExitCode.OK;
    }
}
