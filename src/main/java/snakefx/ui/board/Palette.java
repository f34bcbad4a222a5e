package snakefx.ui.board;

import java.util.EnumMap;
import java.util.Map;
import javafx.scene.paint.Color;

/** A theme's colours. */
record Palette(Map<Ink, Color> colours) {
    Color of(Ink ink) {
        return colours.getOrDefault(ink, Color.TRANSPARENT);
    }

    /** Mostly floor. Mixing, unlike transparency, does not show where shapes overlap. */
    Palette faded() {
        var faded = new EnumMap<Ink, Color>(Ink.class);
        colours.forEach((ink, colour) -> faded.put(ink, colour.interpolate(of(Ink.FLOOR), 0.68)));
        return new Palette(faded);
    }
}
