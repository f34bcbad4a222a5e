package snakefx.ui.board.art;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import javafx.css.CssParser;
import javafx.scene.paint.Color;
import snakefx.content.look.Skin;
import snakefx.content.look.Theme;
import snakefx.ui.Resources;

/**
 * A theme's colours by the names of their inks, as its file in {@code styles/} sets them.
 *
 * @param fade how far every colour is mixed with the floor's, from 0 to 1
 */
public record Palette(Map<String, Color> colours, double fade) {
    private static final String PREFIX = "-ink-";

    /** A theme that colours the snakes has colours for the first and so many others. A crowd wears those in turn. */
    private static final int THEMED_RIVALS = 7;

    private static final Map<Theme, Palette> LOADED = new ConcurrentHashMap<>();

    public static Palette of(Theme theme) {
        return LOADED.computeIfAbsent(theme, key -> {
            var colours = new HashMap<String, Color>();
            read("board", colours);
            read(theme.id(), colours);
            return new Palette(Map.copyOf(colours), 0);
        });
    }

    /** Returns this palette with a colour for each snake. A snake takes its skin's, unless the theme sets one. */
    public Palette withSnakes(List<Skin> skins) {
        var all = new HashMap<>(colours);
        for (int seat = 0; seat < skins.size(); seat++) {
            Color body = colours.getOrDefault(
                    Ink.ofSnake(seat == 0 ? 0 : 1 + (seat - 1) % THEMED_RIVALS).name(),
                    Svg.of(skins.get(seat)).mainInk().orElseThrow().fallback());
            all.put(Ink.ofSnake(seat).name(), body);
            all.put(Ink.outlineOfSnake(seat).name(), body.deriveColor(0, 1, 0.64, 1));
        }
        return new Palette(all, fade);
    }

    public Palette with(Ink ink, Color colour) {
        var all = new HashMap<>(colours);
        all.put(ink.name(), colour);
        return new Palette(all, fade);
    }

    public Color colour(Ink ink) {
        Color colour = colours.getOrDefault(ink.name(), ink.fallback());
        return fade == 0 || colour.getOpacity() == 0
                ? colour
                : colour.interpolate(colours.getOrDefault(Ink.FLOOR.name(), colour), fade);
    }

    /** Returns a colour as a pixel of an image, which is opaque. */
    public int argb(Ink ink) {
        return argb(colour(ink));
    }

    public static int argb(Color colour) {
        return 0xFF000000
                | (int) Math.round(colour.getRed() * 255) << 16
                | (int) Math.round(colour.getGreen() * 255) << 8
                | (int) Math.round(colour.getBlue() * 255);
    }

    /** Returns the colours mixed with the floor's. Unlike transparency, mixing does not show where shapes overlap. */
    public Palette faded() {
        return new Palette(colours, 0.68);
    }

    private static void read(String sheet, Map<String, Color> colours) {
        try {
            for (var rule : new CssParser()
                    .parse(Resources.url("styles/" + sheet + ".css"))
                    .getRules()) {
                for (var declaration : rule.getDeclarations()) {
                    colours.put(declaration.getProperty().substring(PREFIX.length()), (Color)
                            declaration.getParsedValue().convert(null));
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
