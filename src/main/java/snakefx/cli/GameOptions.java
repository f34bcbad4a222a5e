package snakefx.cli;

import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;
import snakefx.common.Identified;
import snakefx.common.Ids;
import snakefx.common.Range;
import snakefx.content.Mode;
import snakefx.content.Setup;
import snakefx.content.twist.Twists;
import snakefx.engine.grid.Size;
import snakefx.engine.twist.TwistType;
import snakefx.replay.Challenge;

/** The flags that set up a game. They override a level's keys, which override the mode's defaults. */
final class GameOptions {
    private static final Pattern SIZE = Pattern.compile("(\\d{1,9})[xX×](\\d{1,9})");

    @Spec(Spec.Target.MIXEE)
    private CommandSpec command;

    private @Nullable Mode mode;
    private @Nullable Size size;
    private @Nullable Integer speed;
    private @Nullable Integer apples;

    private @Nullable Set<TwistType> twists;

    @Option(
            names = "--level",
            paramLabel = "FILE",
            order = 6,
            description = "A level file, or the id of a maze or a puzzle, such as first-steps.")
    private @Nullable Path level;

    @Option(names = "--seed", paramLabel = "N", order = 7, description = "A 64-bit number. Default: a random one.")
    private @Nullable Long seed;

    @Option(
            names = "--code",
            paramLabel = "TEXT",
            order = 8,
            description = "A text with a code in it, for all options.")
    private @Nullable String code;

    @Option(
            names = "--mode",
            paramLabel = "MODE",
            order = 1,
            completionCandidates = ModeNames.class,
            description = "classic (the default), meadow, wrap, orchard or pocket.")
    void mode(String name) {
        mode = Flags.parse(command, "--mode", () -> Ids.parse(Mode.values(), name));
    }

    @Option(names = "--size", paramLabel = "WxH", order = 2, description = "The board, from 6x5 to 1000x1000.")
    void size(String text) {
        size = Flags.parse(command, "--size", () -> parseSize(text));
    }

    @Option(names = "--speed", paramLabel = "1..9", order = 3, description = "From 260 ms a step to 45 ms.")
    void speed(String text) {
        speed = Flags.parse(command, "--speed", () -> Range.SPEED.parse(text));
    }

    @Option(names = "--apples", paramLabel = "N", order = 4, description = "Apples on the board, from 1 to 99.")
    void apples(String text) {
        apples = Flags.parse(command, "--apples", () -> Range.APPLES.parse(text));
    }

    @Option(
            names = "--twist",
            paramLabel = "TWIST",
            order = 5,
            completionCandidates = TwistNames.class,
            description = "A twist, as often as you like: ${COMPLETION-CANDIDATES}.")
    void twists(List<String> names) {
        twists = Flags.parse(
                command,
                "--twist",
                () -> TwistType.setOf(names.stream().map(Twists::byId).toList()));
    }

    /** Returns the game, with the ghost of a code that holds a run. */
    Challenge challenge() throws Failure {
        return code == null ? Challenge.of(fromFlags()) : fromCode(code, Challenge::parse);
    }

    Setup setup() throws Failure {
        return code == null ? fromFlags() : fromCode(code, Challenge::setupIn);
    }

    boolean hasSize() {
        return size != null || code != null;
    }

    @Nullable
    Path levelFile() {
        return level;
    }

    private <T> T fromCode(String text, Function<String, T> reader) {
        refuseFlagsWith("--code");
        return Flags.parse(command, "--code", () -> reader.apply(text));
    }

    private Setup fromFlags() throws Failure {
        if (level != null && size != null) {
            throw new ParameterException(command.commandLine(), "--size cannot go with --level, which sets the size");
        }
        Mode chosen = mode == null ? Mode.CLASSIC : mode;
        Setup setup = level == null ? Setup.of(chosen) : LevelFlag.read(level, chosen, command);
        setup = size == null ? setup : setup.withSize(size);
        setup = speed == null ? setup : setup.withSpeed(speed);
        setup = apples == null ? setup : setup.withApples(apples);
        setup = twists == null ? setup : withTwists(setup, twists);
        return seed == null ? setup : setup.withSeed(seed);
    }

    /** Refuses any game option, for a flag that brings its own game. */
    void refuseWith(String flag) {
        if (code != null) {
            throw new ParameterException(command.commandLine(), flag + " cannot go with --code");
        }
        refuseFlagsWith(flag);
    }

    private void refuseFlagsWith(String flag) {
        if (Stream.of(mode, size, speed, apples, twists, level, seed).anyMatch(Objects::nonNull)) {
            throw new ParameterException(command.commandLine(), flag + " cannot go with game options");
        }
    }

    private static Size parseSize(String text) {
        Matcher match = SIZE.matcher(text);
        if (match.matches()) {
            var parsed = new Size(Integer.parseInt(match.group(1)), Integer.parseInt(match.group(2)));
            if (Range.WIDTH.contains(parsed.width()) && Range.HEIGHT.contains(parsed.height())) {
                return parsed;
            }
        }
        throw new IllegalArgumentException("'" + text + "' is not a size from 6x5 to 1000x1000, width first");
    }

    private Setup withTwists(Setup setup, Set<TwistType> chosen) {
        return Flags.parse(command, "--twist", () -> setup.withTwists(chosen));
    }

    static final class TwistNames implements Iterable<String> {
        @Override
        public Iterator<String> iterator() {
            return Twists.ALL.stream().map(Identified::id).iterator();
        }
    }

    static final class ModeNames implements Iterable<String> {
        @Override
        public Iterator<String> iterator() {
            return Stream.of(Mode.values()).map(Identified::id).iterator();
        }
    }
}
