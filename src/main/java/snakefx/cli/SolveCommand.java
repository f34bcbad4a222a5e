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
import snakefx.engine.PuzzleKey;
import snakefx.engine.PuzzleMove;
import snakefx.engine.grid.Direction;
import snakefx.engine.grid.Input;
import snakefx.text.Words;

@Command(name = "solve", description = "Finds a shortest solution of a puzzle.")
final class SolveCommand implements Callable<Integer> {
    private final PrintWriter out;

    @Spec
    private CommandSpec command;

    @Option(names = "--level", paramLabel = "FILE", required = true, description = "A puzzle's file, or its id.")
    private Path file = Path.of("");

    @Option(names = "--analyse", description = "Also count the positions, and the dead ends among them.")
    private boolean analyses;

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
        ObjectNode report;
        if (analyses) {
            Solver.Analysis analysis = Solver.analyse(start.position(), Solver.timeLimit());
            report = report(start, analysis.answer())
                    .put("positions", analysis.positions())
                    .put("deadEnds", analysis.deadEnds());
        } else {
            report = report(start, Solver.solve(start.position(), Solver.timeLimit()));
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

    private ObjectNode report(Game start, Solver.Answer answer) throws Failure {
        if (answer instanceof Solver.Answer.GaveUp gaveUp) {
            throw new Failure(file + ": "
                    + Words.ENGLISH.format(
                            "solve.gave-up." + gaveUp.limit().id(),
                            gaveUp.positions(),
                            gaveUp.limit().most()));
        }
        ObjectNode report =
                JsonNodeFactory.instance.objectNode().put("solvable", answer instanceof Solver.Answer.Solution);
        if (answer instanceof Solver.Answer.Solution solution) {
            report.put("moves", solution.moves().size()).put("keys", keys(start, solution.moves()));
        }
        return report;
    }

    /** Writes moves as {@code sim} reads them: each is its letter, and then a dot for each of its steps. */
    private static String keys(Game start, List<PuzzleKey> moves) {
        var keys = new StringBuilder();
        Game game = start.copy();
        for (Input input : PuzzleKey.inputsOf(moves)) {
            keys.append(input.letter());
            if (input instanceof Direction way) {
                PuzzleMove move = PuzzleMove.of(game, way).orElseThrow();
                keys.append(".".repeat(move.steps()));
                game = move.after();
            } else {
                game.turn(0, input);
            }
        }
        return keys.toString();
    }
}
