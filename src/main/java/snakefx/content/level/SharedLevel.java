package snakefx.content.level;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Writes a level as a text to pass on, and reads such a text. */
public final class SharedLevel {
    private static final String FENCE = "```";

    /** Matches an opening fence, with the name of a language if one follows it. */
    private static final Pattern OPENING = Pattern.compile("`{3,}+(?:[a-zA-Z]*+[ \\t]*+\\R)?");

    private SharedLevel() {}

    /** Returns a level's text. A level that takes its name from its file gets that name as a key, so that it lasts. */
    public static String text(Level level) {
        return level.keys().name().isPresent()
                ? level.text() + "\n"
                : LevelDraft.of(level).withKey("name", level.name()).text();
    }

    /**
     * Reads a text that is a level, or that has one inside a chat's code fence.
     *
     * @throws LevelException if there is no level
     */
    public static Level parse(String text, String name) {
        try {
            // A level's own comments may hold a fence, so the whole text is tried first.
            return LevelReader.parse(text, name);
        } catch (LevelException e) {
            Matcher opening = OPENING.matcher(text);
            if (!opening.find()) {
                throw e;
            }
            int end = text.indexOf(FENCE, opening.end());
            return LevelReader.parse(text.substring(opening.end(), end < 0 ? text.length() : end), name);
        }
    }

    /** Tells whether {@link #parse} finds a level in a text. */
    public static boolean standsIn(String text) {
        try {
            parse(text, "");
            return true;
        } catch (LevelException e) {
            return false;
        }
    }
}
