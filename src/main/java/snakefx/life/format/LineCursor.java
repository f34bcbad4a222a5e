package snakefx.life.format;

import snakefx.life.LifeException;

/**
 * A cursor steps through the lines of a file, and its methods see each line without the surrounding white space. It
 * copies a line only on request, because a file may have millions.
 */
final class LineCursor {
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
