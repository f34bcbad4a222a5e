package snakefx.common;

import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The default and the length limit of a player's name. */
public final class Names {
    /** The name under which runs are entered until the player gives one. */
    public static final String DEFAULT = "Player";

    private static final int MAX_LENGTH = 20;

    /** Matches what a reader sees as one character, so that an emoji or an accented letter is never cut in two. */
    private static final Pattern CHARACTER = Pattern.compile("\\X");

    /** Matches the control characters, also those that break a line or change the direction of the text. */
    private static final Pattern CONTROL = Pattern.compile("[\\p{Cc}\\p{Cs}\\u2028-\\u202E\\u2066-\\u2069]");

    /** Matches more accents on one letter than any script has, which would be drawn far over the other names. */
    private static final Pattern PILED_ACCENTS = Pattern.compile("(\\p{M}{4})\\p{M}+");

    private Names() {}

    /** Returns the text, cut to at most 20 characters. */
    public static String shortened(String text) {
        return cut(text, MAX_LENGTH);
    }

    /** Returns a name from outside without its control characters, and cut to at most 20 characters. */
    public static String cleaned(String text) {
        return shortened(PILED_ACCENTS
                .matcher(CONTROL.matcher(text).replaceAll(""))
                .replaceAll("$1")
                .strip());
    }

    /** Returns a name with a number after it if others have it already. An empty one stays so, and shows its seat. */
    public static String distinct(String name, List<String> others) {
        String tried = name;
        for (int number = 2; !name.isEmpty() && others.stream().anyMatch(tried::equalsIgnoreCase); number++) {
            tried = cut(name, MAX_LENGTH - 2) + " " + number;
        }
        return tried;
    }

    /** Returns the text, cut to at most so many characters. */
    public static String cut(String text, int length) {
        return CHARACTER
                .matcher(text)
                .results()
                .limit(length)
                .map(MatchResult::group)
                .collect(Collectors.joining());
    }
}
