package snakefx.ui.board.paint;

import snakefx.content.Mode;
import snakefx.content.Theme;
import snakefx.player.Option;
import snakefx.player.Settings;
import snakefx.ui.board.scene.MotionStyle;

/**
 * The player's settings for the look of a board.
 *
 * @param hasPatterns whether the first snake and the fruit are marked too
 * @param hasEffects whether there are sparks, pops, swellings and bumps
 */
public record BoardLook(Theme theme, boolean hasPatterns, boolean hasEffects) {
    public static BoardLook of(Settings settings, Mode mode) {
        return new BoardLook(
                settings.themeFor(mode), settings.has(Option.PATTERNS), !settings.has(Option.REDUCED_MOTION));
    }

    public MotionStyle motion() {
        return new MotionStyle(theme.glides(), hasEffects);
    }
}
