package snakefx.engine.state;

import java.util.Optional;
import java.util.function.IntFunction;
import snakefx.common.Identified;

/**
 * A kind of overlay, which a twist declares. Its picture is {@code art/overlays/<id>.svg}.
 *
 * @param isLight whether it is a light, which has no picture. While a board has any light, the rest of it is dark
 * @param glyph gives the characters for a terminal, from the overlay's number
 * @param listing the kind under which {@code sim} lists the overlay's cell among the {@code others}, if it does
 */
public record OverlayType(String id, Anchor anchor, boolean isLight, IntFunction<Glyph> glyph, Optional<String> listing)
        implements Identified {
    private static final Glyph INVISIBLE = Glyph.plain("  ");

    /** What an overlay is attached to, and glides along with. */
    public enum Anchor {
        HEAD,
        BODY,
        TAIL,
        ITEM,
        /** The overlay lies on a cell's floor, beneath any item or snake. */
        FLOOR
    }

    public static OverlayType on(Anchor anchor, String id) {
        return new OverlayType(id, anchor, false, number -> INVISIBLE, Optional.empty());
    }

    /** Returns a type of light. An overlay's number is then its radius, in hundredths of a cell. */
    public static OverlayType lightOn(Anchor anchor, String id) {
        return new OverlayType(id, anchor, true, number -> INVISIBLE, Optional.empty());
    }

    public OverlayType withGlyph(Glyph fixed) {
        return withGlyph(number -> fixed);
    }

    public OverlayType withGlyph(IntFunction<Glyph> byNumber) {
        return new OverlayType(id, anchor, isLight, byNumber, listing);
    }

    public OverlayType listedAs(String kind) {
        return new OverlayType(id, anchor, isLight, glyph, Optional.of(kind));
    }
}
