package snakefx.ui.board.art;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import javafx.css.CssParser;
import javafx.scene.paint.Color;
import snakefx.content.Theme;
import snakefx.ui.Resources;

/** A theme's colours by the names of their inks, as its file in {@code styles/} sets them. */
public record Palette(Map<String, Color> colours) {
    private static final String PREFIX = "-ink-";
    private static final Map<Theme, Palette> LOADED = new ConcurrentHashMap<>();

    public static Palette of(Theme theme) {
        return LOADED.computeIfAbsent(theme, key -> {
            var colours = new HashMap<String, Color>();
            read("board", colours);
            read(theme.id(), colours);
            return new Palette(Map.copyOf(colours));
        });
    }

    public Color colour(Ink ink) {
        return colours.getOrDefault(ink.name(), ink.fallback());
    }

    /** Returns the colours mixed with the floor's. Unlike transparency, mixing does not show where shapes overlap. */
    public Palette faded() {
        var faded = new HashMap<>(colours);
        faded.replaceAll((name, colour) -> colour.interpolate(colour(Ink.FLOOR), 0.68));
        return new Palette(faded);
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
