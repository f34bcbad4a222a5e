package snakefx.cli;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;
import snakefx.bot.Solver;
import snakefx.content.Mode;
import snakefx.content.PuzzleGame;
import snakefx.content.Setup;
import snakefx.engine.Game;
import snakefx.engine.PuzzleMove;
import snakefx.engine.grid.Direction;
import snakefx.text.Words;

@Command(name = "solve", description = "Finds a shortest solution of a puzzle.")
final class SolveCommand implements Callable<Integer> {
    private final PrintWriter out;

    @Spec
    private CommandSpec command;

    @Option(names = "--level", paramLabel = "FILE", required = true, description = "A puzzle's file, or its id.")
    private Path file = Path.of("");

    @Option(names = "--json", description = "Print JSON.")
    private boolean json;

    SolveCommand(PrintWriter out) {
        this.out = out;
    }

    @Override
    public Integer call() throws Failure {
        Setup setup = LevelFlag.read(file, Mode.CLASSIC, command);
        if (!(setup.kind() instanceof PuzzleGame)) {
            throw new Failure(file + ": " + Words.ENGLISH.get("solve.no-puzzle"));
        }
        var start = new Game(setup.rules(), 0);
        Solver.Answer answer = Solver.solveInTime(start);
        if (answer instanceof Solver.Answer.GaveUp gaveUp) {
            throw new Failure(file + ": "
                    + (gaveUp.wasStopped()
                            ? Words.ENGLISH.format("solve.out-of-time", Solver.MOST_SECONDS, gaveUp.positions())
                            : Words.ENGLISH.format("solve.gave-up", gaveUp.positions(), Solver.MOST_POSITIONS)));
        }
        ObjectNode report =
                JsonNodeFactory.instance.objectNode().put("solvable", answer instanceof Solver.Answer.Solution);
        if (answer instanceof Solver.Answer.Solution solution) {
            report.put("moves", solution.moves().size()).put("keys", keys(start, solution.moves()));
        }
        if (json) {
            JsonOutput.print(report, out);
        } else {
            report.properties()
                    .forEach(field ->
                            out.println(field.getKey() + ": " + field.getValue().asText()));
        }
        return ExitCode.OK;
    }

    /** Writes moves as {@code sim} reads them: each is its letter, and then a dot for each of its steps. */
    private static String keys(Game start, List<Direction> moves) {
        var keys = new StringBuilder();
        Game game = start;
        for (Direction key : moves) {
            PuzzleMove move = PuzzleMove.of(game, key).orElseThrow();
            keys.append(key.letter()).append(".".repeat(move.steps()));
            game = move.after();
        }
        return keys.toString();
    }
}
