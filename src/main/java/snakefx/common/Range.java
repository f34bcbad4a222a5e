package snakefx.common;

/** The whole numbers that an option accepts, both ends included. Flags, files and menus share these limits. */
public record Range(int min, int max) {
    public static final Range WIDTH = new Range(6, 1000);
    public static final Range HEIGHT = new Range(5, 1000);
    public static final Range MENU_WIDTH = new Range(WIDTH.min, 64);
    public static final Range MENU_HEIGHT = new Range(HEIGHT.min, 64);
    public static final Range SPEED = new Range(1, 9);
    public static final Range APPLES = new Range(1, 99);

    public boolean contains(int value) {
        return value >= min && value <= max;
    }

    /** Returns {@code value + by}, wrapping round at the ends of the range. */
    public int step(int value, int by) {
        return min + Math.floorMod(value - min + by, max - min + 1);
    }

    /** Returns the value, or throws an {@link IllegalArgumentException} that states the range. */
    public int check(int value) {
        if (!contains(value)) {
            throw outOfRange(Integer.toString(value));
        }
        return value;
    }

    /** Reads a number from text, and checks it as {@link #check} does. */
    public int parse(String text) {
        try {
            return check(Integer.parseInt(text));
        } catch (NumberFormatException e) {
            throw outOfRange(text);
        }
    }

    private RefusalException outOfRange(String text) {
        return new RefusalException("range", text, min, max);
    }
}
