package snakefx.player;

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

    private Names() {}

    /** Returns the text, cut to at most 20 characters. */
    public static String shortened(String text) {
        return cut(text, MAX_LENGTH);
    }

    /** Returns a name from outside without its control characters, and cut to at most 20 characters. */
    public static String cleaned(String text) {
        return shortened(CONTROL.matcher(text).replaceAll("").strip());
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
