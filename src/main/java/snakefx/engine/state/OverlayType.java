package snakefx.engine.state;

import java.util.Optional;
import java.util.Set;
import java.util.function.IntFunction;
import snakefx.common.Identified;

/**
 * A kind of overlay, which a twist declares. Its picture is {@code art/overlays/<id>.svg}.
 *
 * @param glyph gives the characters for a terminal, from the overlay's number
 * @param listing the kind under which {@code sim} lists the overlay's cell among the {@code others}, if it does
 */
public record OverlayType(
        String id,
        Anchor anchor,
        Set<Trait> traits,
        IntFunction<Glyph> glyph,
        Optional<String> listing,
        ItemType.Advice advice)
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

    /** Something that the front ends have to know about an overlay. */
    public enum Trait {
        /** It is a light, which has no picture. While a board has any light, the rest of it is dark. */
        LIGHT,
        /** It can be seen in the dark. */
        GLOWING,
        /** Its number is a {@link Overlay#direction direction}, towards which its picture is turned. */
        POINTING,
        /** Its picture is the icon {@code art/twists/<id>.svg}. */
        ICON
    }

    public static OverlayType on(Anchor anchor, String id, Trait... traits) {
        return new OverlayType(
                id, anchor, Set.of(traits), number -> INVISIBLE, Optional.empty(), ItemType.Advice.IGNORE);
    }

    /** Returns a type of light. An overlay's number is then its radius, in hundredths of a cell. */
    public static OverlayType lightOn(Anchor anchor, String id) {
        return on(anchor, id, Trait.LIGHT);
    }

    public OverlayType withGlyph(Glyph fixed) {
        return withGlyph(number -> fixed);
    }

    public OverlayType withGlyph(IntFunction<Glyph> byNumber) {
        return new OverlayType(id, anchor, traits, byNumber, listing, advice);
    }

    public OverlayType listedAs(String kind) {
        return new OverlayType(id, anchor, traits, glyph, Optional.of(kind), advice);
    }

    public OverlayType withAdvice(ItemType.Advice newAdvice) {
        return new OverlayType(id, anchor, traits, glyph, listing, newAdvice);
    }

    public boolean has(Trait trait) {
        return traits.contains(trait);
    }

    public boolean isLight() {
        return has(Trait.LIGHT);
    }
}
