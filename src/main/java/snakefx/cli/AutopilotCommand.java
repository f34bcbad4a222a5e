package snakefx.cli;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.OptionalDouble;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;
import snakefx.bot.Autopilot;
import snakefx.bot.AutopilotResult;
import snakefx.common.Range;
import snakefx.content.Setup;
import snakefx.engine.Game;
import snakefx.engine.state.GameView;
import snakefx.session.Seats;
import snakefx.storage.file.Problem;
import snakefx.storage.file.StorageException;
import snakefx.text.Words;

@Command(name = "autopilot", description = "Lets the autopilot play without a window, and prints how it did.")
final class AutopilotCommand implements Callable<Integer> {
    private static final Range GAMES = new Range(1, 1_000_000);
    /** The units of progress that one game counts for. A game earns them as its snake grows. */
    private static final int PARTS = 100;

    private final PrintWriter out;
    private final PrintWriter err;
    private final MoveTimes times = new MoveTimes();
    private final AtomicLong partsDone = new AtomicLong();
    private int games = 1;

    @Spec
    private CommandSpec command;

    @Mixin
    private GameOptions options;

    @Option(names = "--json", order = 11, description = "Print JSON.")
    private boolean json;

    @Option(names = "--trace", paramLabel = "FILE", order = 12, description = "Write each step as a row of CSV.")
    private @Nullable Path trace;

    AutopilotCommand(PrintWriter out, PrintWriter err) {
        this.out = out;
        this.err = err;
    }

    @Option(names = "--games", paramLabel = "N", order = 10, description = "How many games. Game i has the seed + i.")
    void games(String text) {
        games = Flags.parse(command, "--games", () -> GAMES.parse(text));
    }

    @Override
    public Integer call() throws Failure, StorageException {
        Flags.checkOutput(command, "--trace", trace, options.levelFile());
        Setup setup = options.setup();

        long seed = setup.drawSeed();
        List<AutopilotResult> results;
        try (var progress = new Progress((long) games * PARTS, err)) {
            results = trace == null
                    ? IntStream.range(0, games)
                            .parallel()
                            .mapToObj(i -> play(setup, seed + i, progress, game -> {}))
                            .toList()
                    : traced(setup, seed, progress, trace);
        }
        print(results, seed);
        return ExitCode.OK;
    }

    /** Plays the games one after another, so that the rows of the trace can go straight to the file. */
    private List<AutopilotResult> traced(Setup setup, long seed, Progress progress, Path file) throws Failure {
        try (var rows = new Trace(file)) {
            return IntStream.range(0, games)
                    .mapToObj(i -> play(setup, seed + i, progress, game -> rows.add(i, game)))
                    .toList();
        } catch (IOException e) {
            throw new Failure(Problem.of(Problem.Kind.NOT_WRITTEN, file, e));
        } catch (UncheckedIOException e) {
            throw new Failure(Problem.of(Problem.Kind.NOT_WRITTEN, file, Objects.requireNonNull(e.getCause())));
        }
    }

    private AutopilotResult play(Setup setup, long seed, Progress progress, Consumer<GameView> observer) {
        var game = new Game(setup.rules(), seed);
        var own = new MoveTimes();
        var earned = new AtomicLong();
        AutopilotResult result = AutopilotResult.of(
                game, Seats.of(own.timed(new Autopilot(game)), setup, game, seed), observer.andThen(view -> {
                    long parts =
                            (long) PARTS * Math.min(view.room(), view.player().length()) / view.room();
                    if (parts > earned.get()) {
                        progress.update(partsDone.addAndGet(parts - earned.getAndSet(parts)));
                    }
                }));
        partsDone.addAndGet(PARTS - earned.get());
        times.add(own);
        return result;
    }

    private void print(List<AutopilotResult> results, long seed) {
        double[] steps = results.stream()
                .filter(AutopilotResult::won)
                .mapToDouble(AutopilotResult::steps)
                .toArray();
        OptionalDouble mean = Arrays.stream(steps).average();
        double squares = Arrays.stream(steps)
                .map(each -> Math.pow(each - mean.orElse(0), 2))
                .sum();
        double spread = Math.sqrt(squares / Math.max(1, steps.length - 1));
        if (json) {
            ObjectNode report =
                    JsonNodeFactory.instance.objectNode().put("games", games).put("won", steps.length);
            report.put("meanSteps", mean.isPresent() ? (Double) mean.getAsDouble() : null)
                    .put("sdSteps", mean.isPresent() ? (Double) spread : null)
                    .put("p99MoveMicros", times.p99())
                    .put("seed", seed);
            JsonOutput.print(report, out);
        } else {
            out.println(Words.ENGLISH.format("autopilot.won", steps.length, games, seed));
            mean.ifPresent(
                    it -> out.println(Words.ENGLISH.format("autopilot.steps", Math.round(it), Math.round(spread))));
            out.println(Words.ENGLISH.format("autopilot.moves", times.p99()));
        }
    }
}
