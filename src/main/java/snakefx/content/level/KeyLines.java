package snakefx.content.level;

import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import snakefx.common.Refusal;

/** Reads the comments of the form {@code ; key: value}. If a key occurs twice, the later value applies. */
final class KeyLines {
    private static final Pattern KEY = Pattern.compile(";\\s*+(\\w++)\\s*+:\\s*+(.*)", Pattern.DOTALL);

    private static final Pattern NEWEST = Pattern.compile("(?i); *(catch|legend|lesson)");

    /** Matches a comment that may be meant as a key: a word, and then a sign or a single further word. */
    private static final Pattern ATTEMPT = Pattern.compile(
            ";[;\\s]*+(\\w++)(?:\\s*+[:=]\\s*+(.*)|\\s++(\\d++|solid|wrap))",
            Pattern.DOTALL | Pattern.CASE_INSENSITIVE);

    /** A file of nothing but mistakes must not flood the screen. */
    private static final int MOST_WARNINGS = 20;

    private static final int LONGEST_QUOTE = 40;

    private record Entry(int line, int column, String text) {}

    private final Map<String, Entry> byKey = new HashMap<>();
    private final TreeMap<Integer, Refusal> warnings = new TreeMap<>();

    KeyLines(List<String> lines, List<String> keys) {
        for (int i = 0; i < lines.size(); i++) {
            if (lines.get(i).contains("\uFFFD") && warnings.size() < MOST_WARNINGS) {
                warnings.put(i + 1, Refusal.of("key.characters"));
            }
            // Text that was copied from a page may have no-break spaces. A stored level may have an older key as such a
            // comment.
            String spaced = lines.get(i).replace('\u00A0', ' ');
            Matcher match = KEY.matcher(NEWEST.matcher(spaced).lookingAt() ? spaced : lines.get(i));
            if (match.matches() && keys.contains(match.group(1).toLowerCase(Locale.ROOT))) {
                byKey.put(
                        match.group(1).toLowerCase(Locale.ROOT), new Entry(i + 1, match.start(2) + 1, match.group(2)));
            } else if (warnings.size() < MOST_WARNINGS) {
                warnIfMeantAsAKey(i + 1, spaced, keys);
            }
        }
    }

    /** Returns a key's value, and refuses the level if the parser throws an {@link IllegalArgumentException}. */
    <T> Optional<T> strict(String key, Function<String, T> parser) {
        return Optional.ofNullable(byKey.get(key)).map(entry -> {
            try {
                return parser.apply(entry.text());
            } catch (IllegalArgumentException e) {
                throw new LevelException(entry.line(), entry.column(), Refusal.of("key.bad", key, Refusal.behind(e)));
            }
        });
    }

    /** Returns a key's value. A bad one draws only a warning, because a stored level may have its line as a comment. */
    <T> Optional<T> lenient(String key, Function<String, T> parser) {
        try {
            return strict(key, parser);
        } catch (LevelException e) {
            warnings.put(Objects.requireNonNull(byKey.get(key)).line(), Refusal.of("key.ignored", e.reason()));
            return Optional.empty();
        }
    }

    /** Returns the warnings in the order of their lines, each with its line's number. */
    List<Refusal> warnings() {
        return warnings.entrySet().stream()
                .map(warning -> Refusal.of("at-line", warning.getKey(), warning.getValue()))
                .toList();
    }

    private void warnIfMeantAsAKey(int number, String line, List<String> keys) {
        Matcher attempt = ATTEMPT.matcher(line);
        if (attempt.matches()) {
            String word = attempt.group(1).toLowerCase(Locale.ROOT);
            String value = Objects.requireNonNullElse(attempt.group(2), attempt.group(3));
            keys.stream()
                    .filter(key -> differByOneSlip(word, key))
                    .min(Comparator.comparing(key -> !key.equals(word)))
                    .ifPresent(key -> warnings.put(
                            number, Refusal.of("key.comment", key, value.length() > LONGEST_QUOTE ? "..." : value)));
        }
    }

    /** Returns whether two words are equal but for one letter that is added, left out, changed or swapped. */
    private static boolean differByOneSlip(String word, String key) {
        int at = Arrays.mismatch(word.toCharArray(), key.toCharArray());
        if (at < 0) {
            return true;
        }
        boolean isSwap = word.length() == key.length()
                && at + 1 < key.length()
                && word.charAt(at) == key.charAt(at + 1)
                && word.charAt(at + 1) == key.charAt(at);
        int skipped = isSwap ? 2 : 1;
        int inWord = at + (word.length() >= key.length() ? skipped : 0);
        int inKey = at + (key.length() >= word.length() ? skipped : 0);
        return word.substring(inWord).equals(key.substring(inKey));
    }
}
