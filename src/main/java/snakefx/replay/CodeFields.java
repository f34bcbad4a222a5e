package snakefx.replay;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Objects;
import java.util.Optional;
import java.util.Properties;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import snakefx.common.Ids;
import snakefx.common.Names;
import snakefx.common.Range;
import snakefx.common.RefusalException;
import snakefx.content.Arena;
import snakefx.content.BuiltInLevels;
import snakefx.content.Mode;
import snakefx.content.Options;
import snakefx.content.Setup;
import snakefx.content.goal.Rival;
import snakefx.content.level.Level;
import snakefx.content.level.LevelReader;
import snakefx.content.twist.Twists;
import snakefx.engine.grid.Size;
import snakefx.engine.twist.TwistType;

/** What a code holds, as named fields in the form of {@link Properties}. A field that is not known is ignored. */
final class CodeFields {
    private static final Range ANY = new Range(0, Integer.MAX_VALUE);

    /** A turn after at most 31 straight steps is packed into one character, from this one on. */
    private static final int FIRST_PACKED = 128;

    private static final Pattern SHORT_TURN = Pattern.compile("(?<!\\d)([12]?\\d|3[01])?([RDLU])");

    private CodeFields() {}

    static void write(RunCode.Content content, OutputStream out) throws IOException {
        Replay run = content.run();
        Setup setup = run.setup();
        var fields = new Properties();
        fields.setProperty(
                "game",
                Stream.of(
                                setup.rulesVersion(),
                                setup.mode().id(),
                                setup.size().width(),
                                setup.size().height(),
                                setup.speed(),
                                setup.apples(),
                                run.seed(),
                                run.end().steps())
                        .map(String::valueOf)
                        .collect(Collectors.joining(" ")));
        fields.setProperty("twists", setup.twists().stream().map(TwistType::id).collect(Collectors.joining(" ")));

        setup.level().ifPresent(level -> putLevel(level, fields));
        setup.kind()
                .arena()
                .ifPresent(arena -> fields.setProperty(
                        "arena", arena.bots() + " " + arena.level().id()));
        if (!content.name().isEmpty()) {
            fields.setProperty("name", content.name());
        }
        var stored = new ByteArrayOutputStream();
        fields.store(stored, null);
        // The first line is the date. The turns are added by hand, as their characters would be escaped.
        String lines = stored.toString(StandardCharsets.ISO_8859_1)
                .lines()
                .skip(1)
                .sorted()
                .collect(Collectors.joining("\n"));
        String turns = run.turns().stream().map(Turns::text).collect(Collectors.joining(","));
        out.write((lines + "\nturns=" + pack(turns)).getBytes(StandardCharsets.ISO_8859_1));
    }

    static RunCode.Content read(InputStream in) throws IOException {
        var fields = new Properties();
        fields.load(in);
        String[] game = Arrays.copyOf(fields.getProperty("game", "").split(" ", -1), 8);
        if (game[7] == null || !Setup.RULES_VERSIONS.contains(ANY.parse(game[0]))) {
            throw new RefusalException("code.newer");
        }
        var options = new Options(
                Ids.parse(Mode.values(), game[1]),
                new Size(ANY.parse(game[2]), ANY.parse(game[3])),
                ANY.parse(game[4]),
                ANY.parse(game[5]),
                Twists.parse(fields.getProperty("twists", ""), Twists.IN_OPTIONS));
        Setup plain = Setup.of(options, level(fields), ANY.parse(game[0])).withSeed(Long.parseLong(game[6]));
        Setup setup = arena(fields).map(plain::as).orElse(plain);
        String[] turns = unpack(fields.getProperty("turns", "")).split(",", -1);
        Replay run = Replay.unchecked(
                setup,
                IntStream.range(0, setup.snakes())
                        .mapToObj(snake -> new Turns(snake < turns.length ? turns[snake] : ""))
                        .toList(),
                ANY.parse(game[7]));
        return new RunCode.Content(Names.cleaned(fields.getProperty("name", "")), run);
    }

    /** A level that ships with the game is given by its id, whether it has its goal or is played freely. */
    private static void putLevel(Level level, Properties fields) {
        String id = BuiltInLevels.idFor(level.name());
        Optional<Level> builtIn = BuiltInLevels.byId(id);
        if (builtIn.equals(Optional.of(level))) {
            fields.setProperty("level", id);
        } else if (builtIn.map(Level::bare).equals(Optional.of(level))) {
            fields.setProperty("bare", id);
        } else {
            fields.setProperty("title", level.name());
            fields.setProperty("text", level.text());
        }
    }

    private static Optional<Level> level(Properties fields) {
        Function<String, Optional<Level>> builtIn = field -> Optional.ofNullable(fields.getProperty(field))
                .map(id -> BuiltInLevels.byId(id).orElseThrow(() -> new RefusalException("code.newer")));
        return builtIn.apply("level")
                .or(() -> builtIn.apply("bare").map(Level::bare))
                .or(() -> Optional.ofNullable(fields.getProperty("text"))
                        .map(text -> LevelReader.parse(text, fields.getProperty("title", ""))));
    }

    private static Optional<Arena> arena(Properties fields) {
        return Optional.ofNullable(fields.getProperty("arena"))
                .map(text -> (text + " ").split(" ", -1))
                .map(parts -> new Arena(Arena.BOTS.parse(parts[0]), Ids.parse(Rival.BOTS, parts[1])));
    }

    private static String pack(String turns) {
        return SHORT_TURN
                .matcher(turns)
                .replaceAll(turn -> Character.toString(FIRST_PACKED
                        + 4 * Integer.parseInt(Objects.requireNonNullElse(turn.group(1), "0"))
                        + "RDLU".indexOf(turn.group(2))));
    }

    private static String unpack(String packed) {
        var turns = new StringBuilder();
        packed.chars().forEach(mark -> {
            int gap = (mark - FIRST_PACKED) / 4;
            turns.append(gap > 0 ? Integer.toString(gap) : "")
                    .append(mark < FIRST_PACKED ? (char) mark : "RDLU".charAt(mark % 4));
        });
        return turns.toString();
    }
}
