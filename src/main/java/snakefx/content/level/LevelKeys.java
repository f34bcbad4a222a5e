package snakefx.content.level;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import snakefx.common.Ids;
import snakefx.common.Range;
import snakefx.content.twist.Twists;
import snakefx.engine.grid.Edges;
import snakefx.engine.twist.TwistType;

/**
 * The values that a level's comment lines set.
 *
 * @param goal the number of apples that wins
 * @param par the time that earns three stars, in seconds
 */
public record LevelKeys(
        Optional<String> name,
        Optional<Edges> edges,
        OptionalInt speed,
        OptionalInt apples,
        Set<TwistType> twists,
        OptionalLong seed,
        OptionalInt goal,
        OptionalInt par) {
    private static final Pattern KEY = Pattern.compile(";\\s*+(\\w++)\\s*+:\\s*+(.*)", Pattern.DOTALL);
    private static final Range POSITIVE = new Range(1, 1_000_000);

    static LevelKeys read(List<String> lines) {
        var entries = new Entries(lines);

        return new LevelKeys(
                entries.value("name", text -> text).filter(name -> !name.isEmpty()),
                entries.value("edges", text -> Ids.parse(Edges.values(), text)),
                entries.number("speed", Range.SPEED),
                entries.number("apples", Range.APPLES),
                entries.value("twists", LevelKeys::twists).orElse(Set.of()),
                entries.value("seed", LevelKeys::seed).map(OptionalLong::of).orElse(OptionalLong.empty()),
                entries.number("goal", POSITIVE),
                entries.number("par", POSITIVE));
    }

    private static long seed(String text) {
        try {
            return Long.parseLong(text);
        } catch (NumberFormatException e) {
            throw new IllegalArgumentException("'" + text + "' is not a 64-bit whole number", e);
        }
    }

    /** Reads names of twists that are separated by commas, spaces or both. */
    private static Set<TwistType> twists(String text) {
        return TwistType.setOf(Stream.of(text.split("[,\\s]+"))
                .filter(name -> !name.isEmpty())
                .map(Twists::byId)
                .toList());
    }

    private record Entry(int line, int column, String text) {}

    /** The comments of the form {@code ; key: value}. If a key occurs twice, the later value applies. */
    private static final class Entries {
        private final Map<String, Entry> byKey = new HashMap<>();

        Entries(List<String> lines) {
            for (int i = 0; i < lines.size(); i++) {
                Matcher match = KEY.matcher(lines.get(i));
                if (match.matches()) {
                    byKey.put(
                            match.group(1).toLowerCase(Locale.ROOT),
                            new Entry(i + 1, match.start(2) + 1, match.group(2)));
                }
            }
        }

        <T> Optional<T> value(String key, Function<String, T> parser) {
            return Optional.ofNullable(byKey.get(key)).map(entry -> {
                try {
                    return parser.apply(entry.text());
                } catch (IllegalArgumentException e) {
                    throw new LevelException(entry.line(), entry.column(), "bad " + key + ": " + e.getMessage());
                }
            });
        }

        OptionalInt number(String key, Range range) {
            return value(key, range::parse).map(OptionalInt::of).orElse(OptionalInt.empty());
        }
    }
}
