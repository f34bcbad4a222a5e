package snakefx.content;

import java.nio.ByteBuffer;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.zip.CRC32;
import snakefx.common.Refusal;
import snakefx.common.RefusalException;

/**
 * Finds a short code in pasted text. A code is the bytes and a two-byte checksum in Crockford's
 * base 32, whose digits are hard to mistake for one another.
 */
final class CodeText {
    private static final String DIGITS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
    private static final int DIGIT_BITS = 5;

    private static final int LONGEST_TEXT = 100_000;
    /** A shorter stretch with digits, such as a score or a year, is not taken for a damaged code. */
    private static final int SHORTEST_ATTEMPT = 10;

    private static final Pattern WORD = Pattern.compile("[0-9A-Z]+");
    private static final Pattern GAP = Pattern.compile("[\\s\\p{Z}\\p{Pd}\\p{Cf}]++");
    private static final String WORD_WITH_DIGIT = "[A-Z]*+[0-9](?:\\S*[0-9A-Z])?";
    /**
     * Matches what looks like a code, for error messages only. It begins with a word that has a digit. It goes on with
     * more such words, with any word after a dash, and with four letters after a group that has no dash before it.
     */
    private static final Pattern ATTEMPT = Pattern.compile("(?<![0-9A-Z])" + WORD_WITH_DIGIT
            + "(?:" + GAP + WORD_WITH_DIGIT
            + "|\\p{Pd}\\s*+[A-Z](?:\\S*[0-9A-Z])?"
            + "|(?<=(?<![0-9A-Z\\p{Pd}])[0-9A-Z]{4})" + GAP + "[A-Z]{4}\\b){0,40}");

    private CodeText() {}

    /**
     * Returns the bytes of the first code in a text. A code is any run of whole words that has the right length and
     * checksum, whatever stands between those words.
     *
     * @param lengths the numbers of bytes that a code may hold, the smallest first
     * @throws IllegalArgumentException with the cause, if there is no code
     */
    static ByteBuffer find(String text, List<Integer> lengths) {
        if (text.length() > LONGEST_TEXT) {
            throw new RefusalException("code.long");
        }
        String capitals = text.toUpperCase(Locale.ROOT);
        var joined = new StringBuilder();
        var wordEnds = new BitSet();
        WORD.matcher(capitals)
                .results()
                .forEach(word -> wordEnds.set(joined.append(word.group()).length()));
        String digits = withoutLookalikes(joined.toString());
        for (int start = 0; start < digits.length(); start = wordEnds.nextSetBit(start + 1)) {
            // A code begins with a small version number. This test keeps prose from passing the checksum by chance.
            for (int i = lengths.size() - 1; i >= 0 && digits.charAt(start) == '0'; i--) {
                int end = start + digits(lengths.get(i));
                Optional<ByteBuffer> bytes = wordEnds.get(end) ? read(digits.substring(start, end)) : Optional.empty();
                if (bytes.isPresent()) {
                    return bytes.get();
                }
            }
        }
        return readAttempt(capitals, lengths.stream().map(CodeText::digits).toList());
    }

    /** Reads the part of a text that looks most like a code, or says what is wrong with it. */
    private static ByteBuffer readAttempt(String text, List<Integer> lengths) {
        String code = ATTEMPT.matcher(text)
                .results()
                .map(attempt -> withoutGaps(attempt.group()))
                .filter(attempt -> attempt.length() >= SHORTEST_ATTEMPT)
                .max(Comparator.comparingInt(String::length))
                .or(() -> Optional.of(withoutGaps(text)).filter(whole -> whole.length() <= Collections.max(lengths)))
                .map(CodeText::withoutLookalikes)
                .orElseThrow(() -> new RefusalException("code.none"));
        if (!lengths.contains(code.length())) {
            throw new RefusalException("code.length", code.length(), lengths.get(0), lengths.get(1));
        }
        return read(code)
                .orElseThrow(() -> new RefusalException(code.codePoints()
                        .filter(character -> DIGITS.indexOf(character) < 0)
                        .mapToObj(character -> Refusal.of("code.character", Character.toString(character)))
                        .findFirst()
                        .orElse(Refusal.of("code.mistyped"))));
    }

    /** Returns the bytes before the checksum, or empty if a digit or the checksum is wrong. */
    private static Optional<ByteBuffer> read(String code) {
        ByteBuffer bytes = ByteBuffer.allocate(code.length() * DIGIT_BITS / Byte.SIZE);
        int pending = 0;
        int pendingBits = 0;
        for (int i = 0; i < code.length(); i++) {
            int digit = DIGITS.indexOf(code.charAt(i));
            if (digit < 0) {
                return Optional.empty();
            }
            pending = (pending << DIGIT_BITS) | digit;
            pendingBits += DIGIT_BITS;
            if (pendingBits >= Byte.SIZE) {
                pendingBits -= Byte.SIZE;
                bytes.put((byte) (pending >> pendingBits));
            }
        }
        int length = bytes.capacity() - Short.BYTES;
        return Optional.of(bytes.slice(0, length)).filter(content -> checksum(content) == bytes.getShort(length));
    }

    private static String withoutGaps(String text) {
        return GAP.matcher(text).replaceAll("");
    }

    private static String withoutLookalikes(String text) {
        return text.replace('O', '0').replace('I', '1').replace('L', '1');
    }

    private static int digits(int bytes) {
        return (bytes + Short.BYTES) * Byte.SIZE / DIGIT_BITS;
    }

    private static short checksum(ByteBuffer content) {
        var crc = new CRC32();
        crc.update(content.duplicate());
        return (short) crc.getValue();
    }
}
