package snakefx.player;

import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** What a player may be called. */
public final class Names {
    /** What runs are entered under until the player gives a name. */
    public static final String DEFAULT = "Player";

    private static final int MAX_LENGTH = 20;

    /** What a reader sees as one character: an emoji or an accented letter is never cut in two. */
    private static final Pattern CHARACTER = Pattern.compile("\\X");

    private Names() {}

    /** The first 20 characters. */
    public static String shortened(String text) {
        return CHARACTER
                .matcher(text)
                .results()
                .limit(MAX_LENGTH)
                .map(MatchResult::group)
                .collect(Collectors.joining());
    }
}
