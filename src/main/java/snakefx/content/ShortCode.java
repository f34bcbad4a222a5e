package snakefx.content;

import java.nio.ByteBuffer;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import snakefx.content.level.Level;
import snakefx.content.twist.Twists;
import snakefx.engine.grid.Size;
import snakefx.engine.twist.TwistType;

/**
 * Encodes a game as a short text to pass on, which {@link CodeText} writes and finds. A code's 13 bytes are the rules
 * version, mode and speed, width, height, apples and the seed. With twists, a built-in maze or a side over 256 there
 * are five more. Four of those hold the two high bits of the width and of the height, and then a bit for each of 28
 * twists. The last is the maze.
 */
public final class ShortCode {
    private static final int SHORT_BYTES = 13;
    private static final int LONG_BYTES = 18;

    private static final int HIGH_WIDTH_SHIFT = 30;
    private static final int HIGH_HEIGHT_SHIFT = 28;
    private static final int TWIST_BITS = (1 << HIGH_HEIGHT_SHIFT) - 1;
    private static final String NEWER = "it is from a newer version of Snake";

    /** The levels by their number in a code. 0 is no level, and each maze has two numbers: bare, and with its keys. */
    private static final Map<Integer, Optional<Level>> LEVELS = numberedLevels();

    private ShortCode() {}

    /**
     * Returns the code of a game. The result is empty for a match and for a level from a file, which do not fit into a
     * code.
     */
    public static Optional<String> of(Setup setup, long seed) {
        return toBytes(setup, seed).map(CodeText::write);
    }

    /** Returns the bytes of a game's code, if it has one. */
    public static Optional<byte[]> toBytes(Setup setup, long seed) {
        int level = LEVELS.entrySet().stream()
                .filter(entry ->
                        entry.getValue().map(Level::name).equals(setup.level().map(Level::name)))
                .filter(entry ->
                        entry.getValue().map(Level::id).equals(setup.level().map(Level::id)))
                .mapToInt(Map.Entry::getKey)
                .findFirst()
                .orElse(-1);
        if (level < 0 || setup.isMatch()) {
            return Optional.empty();
        }
        int lastColumn = setup.size().width() - 1;
        int lastRow = setup.size().height() - 1;
        int extras = ((lastColumn >> Byte.SIZE) << HIGH_WIDTH_SHIFT)
                | ((lastRow >> Byte.SIZE) << HIGH_HEIGHT_SHIFT)
                | setup.twists().stream().mapToInt(ShortCode::bit).sum();
        ByteBuffer bytes = ByteBuffer.allocate(level == 0 && extras == 0 ? SHORT_BYTES : LONG_BYTES)
                .put((byte) setup.rulesVersion())
                .put((byte) (setup.mode().codeNumber() << 4 | setup.speed()))
                .put((byte) lastColumn)
                .put((byte) lastRow)
                .put((byte) setup.apples())
                .putLong(seed);
        if (bytes.capacity() == LONG_BYTES) {
            bytes.putInt(extras).put((byte) level);
        }
        return Optional.of(bytes.array());
    }

    /**
     * Reads the first code that stands anywhere in a text.
     *
     * @throws IllegalArgumentException with the cause, if the text has no valid code
     */
    public static Setup parse(String text) {
        return fromBytes(CodeText.find(text, List.of(SHORT_BYTES, LONG_BYTES)));
    }

    /**
     * Reads what {@link #toBytes} wrote.
     *
     * @throws IllegalArgumentException with the cause, if the bytes are no game
     */
    public static Setup fromBytes(ByteBuffer bytes) {
        if (bytes.capacity() != SHORT_BYTES && bytes.capacity() != LONG_BYTES) {
            throw new IllegalArgumentException(NEWER);
        }
        int rulesVersion = bytes.get();
        if (!Setup.RULES_VERSIONS.contains(rulesVersion)) {
            throw new IllegalArgumentException(NEWER);
        }
        int modeAndSpeed = Byte.toUnsignedInt(bytes.get());
        int lowWidth = Byte.toUnsignedInt(bytes.get());
        int lowHeight = Byte.toUnsignedInt(bytes.get());
        int apples = bytes.get();
        long seed = bytes.getLong();
        int extras = bytes.capacity() == LONG_BYTES ? bytes.getInt() : 0;
        int twists = extras & TWIST_BITS;
        var size = new Size(side(extras >> HIGH_WIDTH_SHIFT, lowWidth), side(extras >> HIGH_HEIGHT_SHIFT, lowHeight));
        int level = bytes.capacity() == LONG_BYTES ? Byte.toUnsignedInt(bytes.get()) : 0;
        if ((twists & ~Twists.ALL.stream().mapToInt(ShortCode::bit).sum()) != 0 || !LEVELS.containsKey(level)) {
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

    private static int side(int highBits, int lowByte) {
        return (((highBits & 3) << Byte.SIZE) | lowByte) + 1;
    }
}
