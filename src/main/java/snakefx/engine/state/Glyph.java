package snakefx.engine.state;

/**
 * Two characters that show something in a terminal. In an overlay's glyph, a space and {@link Colour#INHERIT} keep what
 * lies beneath.
 */
public record Glyph(String text, Colour colour, boolean isBold) {
    /** The colours that every terminal has. */
    public enum Colour {
        INHERIT,
        RED,
        GREEN,
        YELLOW,
        BLUE,
        MAGENTA,
        CYAN
    }

    public static Glyph plain(String text) {
        return new Glyph(text, Colour.INHERIT, false);
    }

    public static Glyph bold(String text, Colour colour) {
        return new Glyph(text, colour, true);
    }

    /** Returns what a cell shows once this glyph is laid over another. */
    public Glyph over(Glyph beneath) {
        var merged = new StringBuilder(beneath.text);
        for (int i = 0; i < text.length(); i++) {
            if (text.charAt(i) != ' ') {
                merged.setCharAt(i, text.charAt(i));
            }
        }
        return new Glyph(
                merged.toString(), colour == Colour.INHERIT ? beneath.colour : colour, isBold || beneath.isBold);
    }
}
