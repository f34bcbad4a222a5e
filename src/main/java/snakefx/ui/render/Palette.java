package snakefx.ui.render;

import java.util.Map;
import javafx.scene.paint.Color;

/** A theme's colours. */
record Palette(Map<Ink, Color> colours) {
    Color of(Ink ink) {
        return colours.getOrDefault(ink, Color.TRANSPARENT);
    }
}
