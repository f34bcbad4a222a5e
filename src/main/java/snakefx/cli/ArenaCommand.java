package snakefx.cli;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import java.io.PrintWriter;
import java.util.Collections;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.Callable;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;
import snakefx.common.Ids;
import snakefx.common.Range;
import snakefx.content.Arena;
import snakefx.content.Setup;
import snakefx.content.goal.Rival;
import snakefx.replay.Challenge;
import snakefx.replay.Replay;
import snakefx.session.ArenaTrial;
import snakefx.storage.DataFolder;
import snakefx.text.Words;

@Command(name = "arena", description = "Opens the arena in the window, or lets its bots play alone.")
final class ArenaCommand implements Callable<Integer> {
    private static final Range STEPS = new Range(1, Replay.MAX_STEPS);

    private final Frontend frontend;
    private final Supplier<DataFolder> folder;
    private final PrintWriter out;
    private int bots = Arena.USUAL.bots();
    private Rival level = Arena.USUAL.level();
    private OptionalInt steps = OptionalInt.empty();

    @Spec
    private CommandSpec command;

    @Option(names = "--seed", paramLabel = "N", order = 2, description = "A 64-bit number. Default: a random one.")
    private @Nullable Long seed;

    @Option(names = "--json", order = 4, description = "Print JSON.")
    private boolean json;

    ArenaCommand(Frontend frontend, Supplier<DataFolder> folder, PrintWriter out) {
        this.frontend = frontend;
        this.folder = folder;
        this.out = out;
    }

    @Option(names = "--bots", paramLabel = "N", order = 0, description = "The bots, from 2 to 50. Default: 30.")
    void bots(String text) {
        bots = Flags.parse(command, "--bots", () -> Arena.BOTS.parse(text));
    }

    @Option(names = "--strength", paramLabel = "BOT", order = 1, description = "easy (the default), medium or hard.")
    void level(String id) {
        level = Flags.parse(command, "--strength", () -> Ids.parse(Rival.BOTS, id));
    }

    @Option(names = "--steps", paramLabel = "N", order = 3, description = "Let the bots play so many steps alone.")
    void steps(String text) {
        steps = OptionalInt.of(Flags.parse(command, "--steps", () -> STEPS.parse(text)));
    }

    @Override
    public Integer call() throws Failure {
        Setup setup = new Arena(bots, level).setup();
        if (steps.isPresent()) {
            play(steps.getAsInt(), seed == null ? setup.drawSeed() : seed);
        } else if (json) {
            throw new ParameterException(command.commandLine(), "--json needs --steps");
        } else {
            frontend.play(folder.get(), Optional.of(Challenge.of(seed == null ? setup : setup.withSeed(seed))));
        }
        return ExitCode.OK;
    }

    private void play(int count, long drawn) {
        var times = new MoveTimes();
        ArenaTrial trial = ArenaTrial.play(Collections.nCopies(bots, level), drawn, count, times::time);
        if (json) {
            JsonOutput.print(
                    JsonNodeFactory.instance
                            .objectNode()
                            .put("steps", count)
                            .put("snakes", bots)
                            .put("deaths", trial.deaths())
                            .put("cutOff", trial.cutOff())
                            .put("longest", trial.longest())
                            .put("crownChanges", trial.crownChanges())
                            .put("p99StepMicros", times.p99())
                            .put("seed", drawn),
                    out);
        } else {
            out.println(Words.ENGLISH.format(
                    "autopilot.arena", bots, count, Long.toString(drawn), trial.deaths(), trial.cutOff()));
            out.println(Words.ENGLISH.format(
                    "autopilot.arena.longest", trial.longest(), trial.crownChanges(), times.p99()));
        }
    }
}
