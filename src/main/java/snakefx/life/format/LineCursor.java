package snakefx.life.format;

import java.util.Optional;
import java.util.regex.Pattern;
import snakefx.common.Refusal;
import snakefx.common.RefusalException;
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
            throw error("life.count");
        }
        return longer;
    }

    RefusalException error(String id, Object... arguments) {
        return new RefusalException("at-line", lineNumber, Refusal.of(id, arguments));
    }

    /** Runs an action, and adds the line's number to the reason if it fails. */
    void reporting(Runnable action) {
        try {
            action.run();
        } catch (RefusalException e) {
            throw new RefusalException("at-line", lineNumber, e.refusal());
        }
    }

    RefusalException unexpectedSymbol(char symbol, String id) {
        return error(
                id,
                symbol > ' ' && symbol < 127
                        ? "'" + symbol + "'"
                        : Refusal.of("life.byte", "%02X".formatted((int) symbol)));
    }

    /** Parses a whole number, and rejects one so large that later sums could overflow. */
    long parseNumber(String digits) {
        try {
            long value = Long.parseLong(digits);
            if (value > -Long.MAX_VALUE / 4 && value < Long.MAX_VALUE / 4) {
                return value;
            }
        } catch (NumberFormatException e) {
            throw error("life.no-number");
        }
        throw error("life.number");
    }

    long parseGeneration(String digits) {
        try {
            return Long.parseLong("+" + digits);
        } catch (NumberFormatException e) {
            throw error("life.generation");
        }
    }

    static boolean isBlank(char symbol) {
        return symbol == ' ' || symbol == '\t';
    }
}
