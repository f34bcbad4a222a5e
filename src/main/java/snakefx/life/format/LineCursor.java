package snakefx.life.format;

import java.util.Optional;
import java.util.regex.Pattern;
import snakefx.life.LifeException;
import snakefx.life.World;

/**
 * A cursor steps through the lines of a file, and its methods see each line without the surrounding white space. It
 * copies a line only on request, because a file may have millions.
 */
final class LineCursor {
    private static final Pattern LIFE_FORMAT = Pattern.compile("(?is)#\\s*+Life\\s*+1\\.0[56].*");

    /** A word that merely begins with R, such as {@code #Remark}, names no rule. */
    private static final Pattern REMARK = Pattern.compile("#[Rr]([a-z][^/\\d]*+|[a-z]{2}[^/]*+)?");

    private final String text;
    private int next;
    private int indent;
    private int start;
    private int end;
    private int lineNumber;

    LineCursor(String text) {
        this.text = text;
    }

    /** Moves to the next line, and returns false if there is none. */
    boolean advance() {
        if (next >= text.length()) {
            return false;
        }
        start = next;
        end = start;
        while (end < text.length() && text.charAt(end) != '\n' && text.charAt(end) != '\r') {
            end++;
        }
        next = end + (text.startsWith("\r\n", end) ? 2 : 1);
        for (indent = 0; start < end && isBlank(text.charAt(start)); indent++) {
            start++;
        }
        while (end > start && isBlank(text.charAt(end - 1))) {
            end--;
        }
        lineNumber++;
        return true;
    }

    int length() {
        return end - start;
    }

    /** Returns the number of blanks before the line. */
    int indent() {
        return indent;
    }

    char charAt(int index) {
        return text.charAt(start + index);
    }

    boolean contains(char symbol) {
        for (int i = start; i < end; i++) {
            if (text.charAt(i) == symbol) {
                return true;
            }
        }
        return false;
    }

    /** The comparison ignores case. */
    boolean startsWith(String prefix) {
        return length() >= prefix.length() && text.regionMatches(true, start, prefix, 0, prefix.length());
    }

    String textFrom(int index) {
        return text.substring(start + index, end).strip();
    }

    boolean matches(Pattern pattern) {
        return pattern.matcher(text).region(start, end).matches();
    }

    /** Returns whether the line is the first of a version of the Life format, such as {@code #Life 1.05}. */
    boolean namesFormat(String version) {
        return startsWith("#") && matches(LIFE_FORMAT) && textFrom(0).contains(version);
    }

    /** Returns the rule of a line such as {@code #R 23/36}, with or without the blank. */
    Optional<String> rule() {
        return startsWith("#R") && !matches(REMARK) ? Optional.of(textFrom(2)) : Optional.empty();
    }

    /** Returns a count with one more digit. */
    long withDigit(long count, char digit) {
        long longer = count * 10 + digit - '0';
        if (longer > 2 * World.MAX_COORDINATE) {
            throw error("the pattern is too large: a count is over 20,000,000,000");
        }
        return longer;
    }

    LifeException error(String reason) {
        return new LifeException("line " + lineNumber + ": " + reason);
    }

    /** Runs an action, and adds the line's number to the reason if it fails. */
    void reporting(Runnable action) {
        try {
            action.run();
        } catch (LifeException e) {
            throw error(String.valueOf(e.getMessage()));
        }
    }

    LifeException unexpectedSymbol(char symbol, String expected) {
        String shown = symbol > ' ' && symbol < 127 ? "'" + symbol + "'" : "the byte 0x%02X".formatted((int) symbol);
        return error(shown + " is not " + expected);
    }

    /** Parses a whole number, and rejects one so large that later sums could overflow. */
    long parseNumber(String digits) {
        try {
            long value = Long.parseLong(digits);
            if (value > -Long.MAX_VALUE / 4 && value < Long.MAX_VALUE / 4) {
                return value;
            }
        } catch (NumberFormatException e) {
            throw error("a whole number is missing or too large");
        }
        throw error("a number is too large");
    }

    long parseGeneration(String digits) {
        try {
            return Long.parseLong("+" + digits);
        } catch (NumberFormatException e) {
            throw error("the generation is not a whole number up to 9 times 10^18");
        }
    }

    static boolean isBlank(char symbol) {
        return symbol == ' ' || symbol == '\t';
    }
}
