package snakefx.content;

import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import snakefx.content.level.Level;
import snakefx.content.twist.Twists;
import snakefx.engine.grid.Size;
import snakefx.engine.twist.TwistType;

/**
 * Encodes a game as a short text to pass on. The text is in Crockford's base 32, whose digits are hard to mistake for
 * one another. A code's 15 bytes are the rules version, mode and speed, width, height, apples, the seed, and a two-byte
 * checksum. With twists or a built-in maze there are five more bytes before the checksum: a bit for each twist, and the
 * maze.
 */
public final class ChallengeCode {
    private static final String DIGITS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
    private static final int DIGIT_BITS = 5;
    private static final int SHORT_BYTES = 15;
    private static final int LONG_BYTES = 20;
    private static final int GROUP = 4;
    private static final String NEWER = "it is from a newer version of Snake";

    /** The levels by their number in a code. 0 is no level, and each maze has two numbers: bare, and with its keys. */
    private static final Map<Integer, Optional<Level>> LEVELS = numberedLevels();

    private ChallengeCode() {}

    /**
     * Returns the code of a game. The result is empty for a match and for a level from a file, which do not fit into a
     * code.
     */
    public static Optional<String> of(Setup setup, long seed) {
        int level = LEVELS.entrySet().stream()
                .filter(entry -> entry.getValue().equals(setup.level()))
                .mapToInt(Map.Entry::getKey)
                .findFirst()
                .orElse(-1);
        if (level < 0 || setup.isMatch()) {
            return Optional.empty();
        }
        int twists = setup.twists().stream().mapToInt(ChallengeCode::bit).sum();
        ByteBuffer bytes = ByteBuffer.allocate(level == 0 && twists == 0 ? SHORT_BYTES : LONG_BYTES)
                .put((byte) setup.rulesVersion())
                .put((byte) (setup.mode().codeNumber() << 4 | setup.speed()))
                .put((byte) (setup.size().width() - 1))
                .put((byte) (setup.size().height() - 1))
                .put((byte) setup.apples())
                .putLong(seed);
        if (bytes.capacity() == LONG_BYTES) {
            bytes.putInt(twists).put((byte) level);
        }
        return Optional.of(encode(bytes.putShort(checksum(bytes)).array()));
    }

    /**
     * Reads a code in any letter case, and ignores spaces and dashes.
     *
     * @throws IllegalArgumentException with the cause, if the code is not valid
     */
    public static Setup parse(String text) {
        ByteBuffer bytes = decode(text.toUpperCase(Locale.ROOT)
                .replaceAll("[\\s\\p{Z}\\p{Pd}\\p{Cf}]", "")
                .replace('O', '0')
                .replaceAll("[IL]", "1"));
        if (bytes.getShort(bytes.capacity() - Short.BYTES) != checksum(bytes)) {
            throw new IllegalArgumentException("a character is mistyped");
        }
        int rulesVersion = bytes.get();
        if (!Setup.RULES_VERSIONS.contains(rulesVersion)) {
            throw new IllegalArgumentException(NEWER);
        }
        int modeAndSpeed = Byte.toUnsignedInt(bytes.get());
        var size = new Size(Byte.toUnsignedInt(bytes.get()) + 1, Byte.toUnsignedInt(bytes.get()) + 1);
        int apples = bytes.get();
        long seed = bytes.getLong();
        int twists = bytes.capacity() == LONG_BYTES ? bytes.getInt() : 0;
        int level = bytes.capacity() == LONG_BYTES ? Byte.toUnsignedInt(bytes.get()) : 0;
        if ((twists & ~Twists.ALL.stream().mapToInt(ChallengeCode::bit).sum()) != 0 || !LEVELS.containsKey(level)) {
            throw new IllegalArgumentException(NEWER);
        }
        Mode mode = Stream.of(Mode.values())
                .filter(it -> it.codeNumber() == modeAndSpeed >> 4)
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException(NEWER));
        return LEVELS.getOrDefault(level, Optional.empty())
                .map(maze -> Setup.of(mode, maze))
                .orElse(Setup.of(mode))
                .withSpeed(modeAndSpeed & 15)
                .withSize(size)
                .withApples(apples)
                .withTwists(Twists.ALL.stream()
                        .filter(it -> (twists & bit(it)) != 0)
                        .collect(Collectors.toSet()))
                .withSeed(seed)
                .withRulesVersion(rulesVersion);
    }

    private static Map<Integer, Optional<Level>> numberedLevels() {
        var levels = new TreeMap<Integer, Optional<Level>>(Map.of(0, Optional.empty()));
        for (Maze maze : Maze.values()) {
            levels.put(2 * maze.codeNumber() - 1, Optional.of(maze.level().bare()));
            levels.put(2 * maze.codeNumber(), Optional.of(maze.level()));
        }
        return levels;
    }

    private static int bit(TwistType twist) {
        return 1 << twist.number();
    }

    private static int digits(int bytes) {
        return bytes * Byte.SIZE / DIGIT_BITS;
    }

    private static String encode(byte[] bytes) {
        var number = new BigInteger(1, bytes);
        int length = digits(bytes.length);
        var code = new StringBuilder();
        for (int i = 0; i < length; i++) {
            code.append(i > 0 && i % GROUP == 0 ? "-" : "");
            code.append(DIGITS.charAt(
                    number.shiftRight(DIGIT_BITS * (length - 1 - i)).intValue() & 31));
        }
        return code.toString();
    }

    private static ByteBuffer decode(String code) {
        if (code.length() != digits(SHORT_BYTES) && code.length() != digits(LONG_BYTES)) {
            throw new IllegalArgumentException("it has %d characters, and a code has %d or %d"
                    .formatted(code.length(), digits(SHORT_BYTES), digits(LONG_BYTES)));
        }
        BigInteger number = BigInteger.ZERO;
        for (int i = 0; i < code.length(); i++) {
            int digit = DIGITS.indexOf(code.charAt(i));
            if (digit < 0) {
                throw new IllegalArgumentException("no code has '" + code.charAt(i) + "' in it");
            }
            number = number.shiftLeft(DIGIT_BITS).or(BigInteger.valueOf(digit));
        }
        ByteBuffer bytes = ByteBuffer.allocate(code.length() * DIGIT_BITS / Byte.SIZE);
        for (int i = 0; i < bytes.capacity(); i++) {
            bytes.put(
                    i, number.shiftRight(Byte.SIZE * (bytes.capacity() - 1 - i)).byteValue());
        }
        return bytes;
    }

    private static short checksum(ByteBuffer bytes) {
        var crc = new CRC32();
        crc.update(bytes.slice(0, bytes.capacity() - Short.BYTES));
        return (short) crc.getValue();
    }
}
