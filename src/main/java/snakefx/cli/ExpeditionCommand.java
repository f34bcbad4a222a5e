package snakefx.cli;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;
import snakefx.common.Ids;
import snakefx.common.Range;
import snakefx.content.expedition.Departure;
import snakefx.content.expedition.Expedition;
import snakefx.content.expedition.Picks;
import snakefx.content.expedition.RankRule;
import snakefx.content.expedition.SnakeSpecies;
import snakefx.content.perk.Perks;
import snakefx.replay.ExpeditionRecording;
import snakefx.replay.Replay;
import snakefx.session.ExpeditionBot;
import snakefx.storage.DataFolder;
import snakefx.storage.ReplayFiles;
import snakefx.storage.file.StorageException;
import snakefx.text.Words;

@Command(
        name = "expedition",
        description = "Opens an expedition in the window, or lets the bot with a person's timing play some.")
final class ExpeditionCommand implements Callable<Integer> {
    private static final Range GAMES = new Range(1, 100_000);

    /** What is kept of a run. {@code room} is the one that ended it. */
    private record Outcome(boolean isWon, int room, long millis) {}

    private final Frontend frontend;
    private final Supplier<DataFolder> folder;
    private final PrintWriter out;
    private final PrintWriter err;
    private int rank;
    private SnakeSpecies species = SnakeSpecies.first();
    private OptionalInt games = OptionalInt.empty();
    private Optional<Picks> picks = Optional.empty();

    @Spec
    private CommandSpec command;

    @Option(
            names = "--seed",
            paramLabel = "N",
            order = 0,
            description = "The seed, which decides the rooms and the cards.")
    private @Nullable Long seed;

    @Option(names = "--json", order = 5, description = "Print JSON.")
    private boolean json;

    @Option(names = "--record", paramLabel = "FILE", order = 6, description = "Save the first run as a replay.")
    private @Nullable Path replay;

    ExpeditionCommand(Frontend frontend, Supplier<DataFolder> folder, PrintWriter out, PrintWriter err) {
        this.frontend = frontend;
        this.folder = folder;
        this.out = out;
        this.err = err;
    }

    @Option(names = "--rank", paramLabel = "N", order = 1, description = "The rank, from 0 to 10.")
    void rank(String text) {
        rank = Flags.parse(command, "--rank", () -> RankRule.RANKS.parse(text));
    }

    @Option(names = "--species", paramLabel = "ID", order = 2, description = "The species of the snake.")
    void species(String id) {
        species = Flags.parse(command, "--species", () -> Ids.parse(SnakeSpecies.values(), id));
    }

    @Option(
            names = "--games",
            paramLabel = "N",
            order = 3,
            description = "Let the bot play so many runs. Run i has the seed + i.")
    void games(String text) {
        games = OptionalInt.of(Flags.parse(command, "--games", () -> GAMES.parse(text)));
    }

    @Option(
            names = "--picks",
            paramLabel = "PICKS",
            order = 4,
            description = "The bot's perks: sensible, none or a family.")
    void picks(String id) {
        picks = Optional.of(Flags.parse(command, "--picks", () -> Ids.parse(Picks.ALL, id)));
    }

    @Override
    public Integer call() throws Failure, StorageException {
        OptionalLong chosen = seed == null ? OptionalLong.empty() : OptionalLong.of(seed);
        if (games.isPresent()) {
            Flags.checkOutput(command, "--record", replay, null);
            play(games.getAsInt(), chosen.orElseGet(Departure::drawSeed));
        } else if (json || replay != null || picks.isPresent()) {
            throw new ParameterException(command.commandLine(), "--picks, --json and --record need --games");
        } else {
            frontend.expedition(folder.get(), book -> book.departure(species, rank, chosen));
        }
        return ExitCode.OK;
    }

    private void play(int count, long first) throws StorageException {
        var bot = new ExpeditionBot(picks.orElse(Picks.SENSIBLE));
        var done = new AtomicLong();
        var firstRun = new AtomicReference<List<Replay>>(List.of());
        List<Outcome> outcomes;
        try (var progress = new Progress(count, err)) {
            outcomes = IntStream.range(0, count)
                    .parallel()
                    .mapToObj(i -> {
                        ExpeditionRecording played =
                                bot.play(new Departure(first + i, species, rank, Perks.ALL, false));
                        if (i == 0) {
                            firstRun.set(played.replays());
                        }
                        progress.update(done.incrementAndGet());
                        return new Outcome(
                                played.run().isWon(),
                                played.run().room(),
                                played.run().millis());
                    })
                    .toList();
        }
        if (replay != null) {
            ReplayFiles.write(replay, Objects.requireNonNull(firstRun.get()));
        }
        print(outcomes, first);
    }

    private void print(List<Outcome> outcomes, long first) {
        long[] wins = outcomes.stream()
                .filter(Outcome::isWon)
                .mapToLong(Outcome::millis)
                .sorted()
                .toArray();
        Optional<Double> minutes = Optional.of(wins)
                .filter(any -> wins.length > 0)
                .map(all -> Math.round((all[(all.length - 1) / 2] + all[all.length / 2]) / 12_000.0) / 10.0);
        int[] endedIn = new int[Expedition.ROOMS];
        outcomes.stream().filter(run -> !run.isWon()).forEach(run -> endedIn[run.room()]++);
        if (json) {
            ObjectNode report = JsonNodeFactory.instance
                    .objectNode()
                    .put("games", outcomes.size())
                    .put("won", wins.length)
                    .put("medianMinutes", minutes.orElse(null))
                    .put("seed", first);
            IntStream.of(endedIn).forEach(report.putArray("endedIn")::add);
            JsonOutput.print(report, out);
        } else {
            out.println(Words.ENGLISH.format("autopilot.won", wins.length, outcomes.size(), first));
            minutes.ifPresent(it -> out.println(Words.ENGLISH.format("autopilot.minutes", it)));
            out.println(Words.ENGLISH.format("autopilot.ended-in", Arrays.toString(endedIn)));
        }
    }
}
