package snakefx.ui.board.paint;

import snakefx.content.look.Skin;
import snakefx.content.look.Theme;
import snakefx.player.Option;
import snakefx.player.Settings;
import snakefx.ui.board.art.Palette;
import snakefx.ui.board.scene.MotionStyle;

/**
 * The player's settings for the look of a board.
 *
 * @param skin the first snake's skin
 * @param hasPatterns whether the fruit is marked, and in a plain theme the first snake too
 * @param hasEffects whether there are sparks, pops, swellings and bumps
 */
public record BoardLook(Theme theme, Skin skin, boolean hasPatterns, boolean hasEffects) {
    /** Returns the look in the theme that the player chose, or in {@code usual} if they chose none. */
    public static BoardLook of(Settings settings, Theme usual) {
        return new BoardLook(
                settings.theme().orElse(usual),
                settings.skin(),
                settings.has(Option.PATTERNS),
                !settings.has(Option.REDUCED_MOTION));
    }

    public MotionStyle motion() {
        return new MotionStyle(theme.glides(), hasEffects, hasEffects && theme.isWorld());
    }

    public Palette palette() {
        return Palette.of(theme).withSnakes(skin);
    }
}
