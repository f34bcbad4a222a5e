package snakefx.life;

import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import snakefx.common.RefusalException;

/**
 * A world is the unbounded plane, a box with a dead border, or a torus. It is centred on the origin, as in Golly. A
 * width or height of 0 means that the axis is unbounded.
 */
public record World(int width, int height, boolean wraps) {
    public static final World PLANE = new World(0, 0, false);
    public static final World BOX = new World(157, 99, false);
    public static final World TORUS = new World(157, 99, true);

    /** A cell can be placed at most this far from the origin. */
    public static final long MAX_COORDINATE = 10_000_000_000L;

    /**
     * An unbounded axis ends here. Patterns may move past {@link #MAX_COORDINATE}, but would need years to get this
     * far.
     */
    private static final long UNBOUNDED_LIMIT = 10 * MAX_COORDINATE;

    private static final Pattern SUFFIX = Pattern.compile("([PT])(\\d{1,18})(?:,(\\d{1,18}))?");

    private static final int LONGEST_SIDE = 2_000_000_000;

    public World {
        wraps = wraps && (width > 0 || height > 0);
    }

    /** Parses the part of a rule after the colon, such as {@code T64,64}. */
    static World parse(String suffix) {
        String text = suffix.toUpperCase(Locale.ROOT);
        Matcher match = SUFFIX.matcher(text);
        if (!match.matches()) {
            throw new RefusalException(
                    switch (text.isEmpty() ? ' ' : text.charAt(0)) {
                        case 'K' -> "life.klein";
                        case 'C' -> "life.cross";
                        case 'S' -> "life.sphere";
                        default -> "life.world";
                    });
        }
        int width = parseSide(match.group(2));
        int height = match.group(3) == null ? width : parseSide(match.group(3));
        return new World(width, height, match.group(1).equals("T"));
    }

    public static RefusalException tooFar() {
        return new RefusalException("life.far");
    }

    public boolean isUnbounded() {
        return width == 0 && height == 0;
    }

    public Bounds bounds() {
        return new Bounds(minCoordinate(width), minCoordinate(height), maxCoordinate(width), maxCoordinate(height));
    }

    String suffix() {
        return isUnbounded() ? "" : (wraps ? ":T" : ":P") + width + "," + height;
    }

    private static int parseSide(String digits) {
        long side = Long.parseLong(digits);
        if (side > LONGEST_SIDE) {
            throw new RefusalException("life.side");
        }
        return (int) side;
    }

    private static long minCoordinate(int side) {
        return side == 0 ? -UNBOUNDED_LIMIT : -(side / 2);
    }

    private static long maxCoordinate(int side) {
        return side == 0 ? UNBOUNDED_LIMIT : minCoordinate(side) + side - 1;
    }
}
