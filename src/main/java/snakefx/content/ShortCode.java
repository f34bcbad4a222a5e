package snakefx.content;

import java.nio.ByteBuffer;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import snakefx.common.RefusalException;
import snakefx.content.level.Level;
import snakefx.content.twist.Twists;
import snakefx.engine.grid.Size;

/**
 * Reads the short codes that earlier releases wrote. A code's 13 bytes are the rules version, mode and speed, width,
 * height, apples and the seed. With twists, a maze or a side over 256 there are five more. Four of those hold the two
 * high bits of the width and of the height, and then a bit for each twist. The last is 0, or twice the maze's number,
 * less 1 for free play.
 */
public final class ShortCode {
    /** The mazes that a short code can hold, from number 1 on. */
    public static final List<String> MAZES = List.of("""
            first-steps pillars two-gardens crossroads courtyard switchback back-doors picnic rockfall mousetrap
            wormholes labyrinth aviary fairy-ring looking-glass speedway cellar gorgon overgrown the-coil
            garden-gate windfall hard-hat potting-shed the-tortoise supply-drop pyramid mirage cactus hourglass
            oasis lily-pads river-run sea-mines high-tide feeding-time last-island ice-rink curling downhill
            snowflake snow-tracks snowed-in ice-hockey fireworks dungeon midnight briar-rose comet eclipse
            """.split("\\s"));

    private static final List<Mode> MODES = List.of(Mode.CLASSIC, Mode.MEADOW, Mode.WRAP, Mode.ORCHARD, Mode.POCKET);
    private static final int TWISTS = 25;
    private static final int SHORT_BYTES = 13;
    private static final int LONG_BYTES = 18;

    private static final int HIGH_WIDTH_SHIFT = 30;
    private static final int HIGH_HEIGHT_SHIFT = 28;

    private static final String NEWER = "code.newer";

    private ShortCode() {}

    /**
     * Reads the first code that stands anywhere in a text.
     *
     * @throws IllegalArgumentException with the cause, if the text has no valid code
     */
    public static Setup parse(String text) {
        return fromBytes(CodeText.find(text, List.of(SHORT_BYTES, LONG_BYTES)));
    }

    /**
     * Reads a code's bytes.
     *
     * @throws IllegalArgumentException with the cause, if the bytes are no game
     */
    public static Setup fromBytes(ByteBuffer bytes) {
        if (bytes.capacity() != SHORT_BYTES && bytes.capacity() != LONG_BYTES) {
            throw new RefusalException(NEWER);
        }
        int rulesVersion = bytes.get();
        if (!Setup.RULES_VERSIONS.contains(rulesVersion)) {
            throw new RefusalException(NEWER);
        }
        int modeAndSpeed = Byte.toUnsignedInt(bytes.get());
        int lowWidth = Byte.toUnsignedInt(bytes.get());
        int lowHeight = Byte.toUnsignedInt(bytes.get());
        int apples = bytes.get();
        long seed = bytes.getLong();
        int extras = bytes.capacity() == LONG_BYTES ? bytes.getInt() : 0;
        int twists = extras & ((1 << HIGH_HEIGHT_SHIFT) - 1);
        var size = new Size(side(extras >> HIGH_WIDTH_SHIFT, lowWidth), side(extras >> HIGH_HEIGHT_SHIFT, lowHeight));
        int level = bytes.capacity() == LONG_BYTES ? Byte.toUnsignedInt(bytes.get()) : 0;
        if (twists >> TWISTS != 0 || level > 2 * MAZES.size() || modeAndSpeed >> 4 >= MODES.size()) {
            throw new RefusalException(NEWER);
        }
        var options = new Options(
                MODES.get(modeAndSpeed >> 4),
                size,
                modeAndSpeed & 15,
                apples,
                Twists.ALL.stream()
                        .filter(it -> it.number() < TWISTS && (twists >> it.number() & 1) != 0)
                        .collect(Collectors.toSet()));
        return Setup.of(options, Optional.of(level).filter(number -> number > 0).map(ShortCode::maze), rulesVersion)
                .withSeed(seed);
    }

    private static int side(int highBits, int lowByte) {
        return (((highBits & 3) << Byte.SIZE) | lowByte) + 1;
    }

    private static Level maze(int number) {
        Level level = BuiltInLevels.byId(MAZES.get((number - 1) / 2)).orElseThrow();
        return number % 2 == 0 ? level : level.bare();
    }
}
