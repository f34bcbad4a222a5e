package snakefx.mode;

import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.zip.CRC32;
import snakefx.engine.Rules;
import snakefx.engine.Size;

/**
 * A game as a short text to pass on: 15 bytes in Crockford's base 32, whose digits are hard to mistake for one another.
 * The bytes are the rules version, mode and speed, width, height, apples, the seed, and a checksum of two.
 */
public final class ChallengeCode {
    private static final String DIGITS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
    private static final int BYTES = 15;
    private static final int LENGTH = 24;
    private static final int GROUP = 4;

    /** Codes hold a place in this list, so new modes go at its end. */
    private static final List<Mode> MODES = List.of(Mode.CLASSIC, Mode.MEADOW, Mode.WRAP, Mode.ORCHARD, Mode.POCKET);

    private ChallengeCode() {}

    /** Empty for a level from a file, which does not fit into a code. */
    public static Optional<String> of(Setup setup, long seed) {
        if (setup.level().isPresent()) {
            return Optional.empty();
        }
        ByteBuffer bytes = ByteBuffer.allocate(BYTES)
                .put((byte) Rules.VERSION)
                .put((byte) (MODES.indexOf(setup.mode()) << 4 | setup.speed()))
                .put((byte) (setup.size().width() - 1))
                .put((byte) (setup.size().height() - 1))
                .put((byte) setup.apples())
                .putLong(seed);
        var number = new BigInteger(1, bytes.putShort(checksum(bytes)).array());
        var code = new StringBuilder();
        for (int i = 0; i < LENGTH; i++) {
            code.append(i > 0 && i % GROUP == 0 ? "-" : "");
            code.append(DIGITS.charAt(number.shiftRight(5 * (LENGTH - 1 - i)).intValue() & 31));
        }
        return Optional.of(code.toString());
    }

    /** Takes any letter case, spaces and dashes. It throws an {@link IllegalArgumentException} with the cause. */
    public static Setup parse(String text) {
        ByteBuffer bytes = decode(text.toUpperCase(Locale.ROOT)
                .replaceAll("[\\s\\p{Z}\\p{Pd}\\p{Cf}]", "")
                .replace('O', '0')
                .replaceAll("[IL]", "1"));
        if (bytes.getShort(BYTES - Short.BYTES) != checksum(bytes)) {
            throw new IllegalArgumentException("a character is mistyped");
        }
        int version = Byte.toUnsignedInt(bytes.get());
        int modeAndSpeed = Byte.toUnsignedInt(bytes.get());
        if (version != Rules.VERSION || modeAndSpeed >> 4 >= MODES.size()) {
            throw new IllegalArgumentException("it is from a newer version of Snake");
        }
        return Setup.of(MODES.get(modeAndSpeed >> 4))
                .withSpeed(modeAndSpeed & 15)
                .withSize(new Size(Byte.toUnsignedInt(bytes.get()) + 1, Byte.toUnsignedInt(bytes.get()) + 1))
                .withApples(bytes.get())
                .withSeed(bytes.getLong());
    }

    private static ByteBuffer decode(String code) {
        if (code.length() != LENGTH) {
            throw new IllegalArgumentException("it has " + code.length() + " characters, and a code has " + LENGTH);
        }
        BigInteger number = BigInteger.ZERO;
        for (int i = 0; i < LENGTH; i++) {
            int digit = DIGITS.indexOf(code.charAt(i));
            if (digit < 0) {
                throw new IllegalArgumentException("no code has '" + code.charAt(i) + "' in it");
            }
            number = number.shiftLeft(5).or(BigInteger.valueOf(digit));
        }
        ByteBuffer bytes = ByteBuffer.allocate(BYTES);
        for (int i = 0; i < BYTES; i++) {
            bytes.put(i, number.shiftRight(Byte.SIZE * (BYTES - 1 - i)).byteValue());
        }
        return bytes;
    }

    private static short checksum(ByteBuffer bytes) {
        var crc = new CRC32();
        crc.update(bytes.slice(0, BYTES - Short.BYTES));
        return (short) crc.getValue();
    }
}
