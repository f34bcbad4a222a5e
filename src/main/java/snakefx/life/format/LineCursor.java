package snakefx.life.format;

import snakefx.life.LifeException;

/** A cursor over the lines of a file. It copies none unless asked, as a file may have millions. */
final class LineCursor {
    private final String text;
    private int next;
    private int start;
    private int end;
    private int lineNumber;

    LineCursor(String text) {
        this.text = text;
    }

    /** Moves to the next line, and tells whether there was one. */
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
        while (start < end && isBlank(text.charAt(start))) {
            start++;
        }
        while (end > start && isBlank(text.charAt(end - 1))) {
            end--;
        }
        lineNumber++;
        return true;
    }

    /** Of the line without the white space round it, as are the other methods. */
    int length() {
        return end - start;
    }

    char charAt(int index) {
        return text.charAt(start + index);
    }

    /** In any letter case. */
    boolean startsWith(String prefix) {
        return length() >= prefix.length() && text.regionMatches(true, start, prefix, 0, prefix.length());
    }

    String textFrom(int index) {
        return text.substring(start + index, end).strip();
    }

    LifeException error(String reason) {
        return new LifeException("line " + lineNumber + ": " + reason);
    }

    LifeException unexpectedSymbol(char symbol, String expected) {
        String shown = symbol > ' ' && symbol < 127 ? "'" + symbol + "'" : "the byte 0x%02X".formatted((int) symbol);
        return error(shown + " is not " + expected);
    }

    /** A whole number of a size that leaves room for sums. */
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

    static boolean isBlank(char symbol) {
        return symbol == ' ' || symbol == '\t';
    }
}
