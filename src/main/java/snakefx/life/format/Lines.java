package snakefx.life.format;

import snakefx.life.LifeException;

/** A cursor over the lines of a file. It copies none unless asked, as a file may have millions. */
final class Lines {
    private final String text;
    private int next;
    private int start;
    private int end;
    private int number;

    Lines(String text) {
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
        while (start < end && blank(text.charAt(start))) {
            start++;
        }
        while (end > start && blank(text.charAt(end - 1))) {
            end--;
        }
        number++;
        return true;
    }

    /** Of the line without the white space round it, as are the other methods. */
    int length() {
        return end - start;
    }

    char at(int index) {
        return text.charAt(start + index);
    }

    /** In any letter case. */
    boolean startsWith(String prefix) {
        return length() >= prefix.length() && text.regionMatches(true, start, prefix, 0, prefix.length());
    }

    String from(int index) {
        return text.substring(start + index, end).strip();
    }

    LifeException refusal(String cause) {
        return new LifeException("line " + number + ": " + cause);
    }

    LifeException unexpected(char mark, String expected) {
        String shown = mark > ' ' && mark < 127 ? "'" + mark + "'" : "the byte 0x%02X".formatted((int) mark);
        return refusal(shown + " is not " + expected);
    }

    /** A whole number of a size that leaves room for sums. */
    long number(String digits) {
        try {
            long value = Long.parseLong(digits);
            if (value > -Long.MAX_VALUE / 4 && value < Long.MAX_VALUE / 4) {
                return value;
            }
        } catch (NumberFormatException e) {
            throw refusal("a whole number is missing or too large");
        }
        throw refusal("a number is too large");
    }

    static boolean blank(char mark) {
        return mark == ' ' || mark == '\t';
    }
}
