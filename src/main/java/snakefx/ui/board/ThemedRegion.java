package snakefx.ui.board;

import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import javafx.css.CssMetaData;
import javafx.css.SimpleStyleableObjectProperty;
import javafx.css.StyleConverter;
import javafx.css.Styleable;
import javafx.css.StyleableProperty;
import javafx.scene.layout.Region;
import javafx.scene.paint.Color;
import snakefx.content.Theme;
import snakefx.ui.Resources;

/** A region that paints on a canvas, with colours that still come from a style sheet. */
abstract class ThemedRegion extends Region {
    private static final List<InkStyle> INK_STYLES =
            Stream.of(Ink.values()).map(InkStyle::new).toList();
    private static final List<CssMetaData<? extends Styleable, ?>> STYLES = Stream.concat(
                    Region.getClassCssMetaData().stream(), INK_STYLES.stream())
            .toList();

    private final Map<Ink, StyleableProperty<Color>> inks = new EnumMap<>(Ink.class);
    private Theme theme = Theme.MEADOW;

    ThemedRegion() {
        for (InkStyle style : INK_STYLES) {
            var property = new SimpleStyleableObjectProperty<>(style, Color.TRANSPARENT);
            property.addListener((source, before, after) -> requestLayout());
            inks.put(style.ink, property);
        }
        getStyleClass().add("themed");
        getStylesheets().add(styleSheet(theme));
    }

    public final Theme getTheme() {
        return theme;
    }

    public final void setTheme(Theme newTheme) {
        if (newTheme != theme) {
            theme = newTheme;
            getStylesheets().setAll(styleSheet(theme));
            requestLayout();
        }
    }

    @Override
    public final List<CssMetaData<? extends Styleable, ?>> getCssMetaData() {
        return STYLES;
    }

    final Palette palette() {
        var colours = new EnumMap<Ink, Color>(Ink.class);
        inks.forEach((ink, property) -> colours.put(ink, property.getValue()));
        return new Palette(colours);
    }

    private static String styleSheet(Theme theme) {
        return Resources.address("styles/" + theme.id() + ".css");
    }

    private static final class InkStyle extends CssMetaData<ThemedRegion, Color> {
        private final Ink ink;

        InkStyle(Ink ink) {
            super(
                    "-ink-" + ink.name().toLowerCase(Locale.ROOT).replace('_', '-'),
                    StyleConverter.getColorConverter(),
                    Color.TRANSPARENT);
            this.ink = ink;
        }

        @Override
        public boolean isSettable(ThemedRegion region) {
            return true;
        }

        @Override
        public StyleableProperty<Color> getStyleableProperty(ThemedRegion region) {
            return Objects.requireNonNull(region.inks.get(ink));
        }
    }
}
