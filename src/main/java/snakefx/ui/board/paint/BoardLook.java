package snakefx.ui.board.paint;

import java.util.List;
import snakefx.content.Setup;
import snakefx.content.look.Skin;
import snakefx.content.look.Theme;
import snakefx.content.match.Player;
import snakefx.player.Option;
import snakefx.player.Settings;
import snakefx.ui.board.art.Palette;
import snakefx.ui.board.scene.MotionStyle;

/**
 * The player's settings for the look of a board.
 *
 * @param skins the skin of each seat
 * @param hasPatterns whether the fruit is marked, and in a plain theme the first snake too
 * @param hasEffects whether there are sparks, pops, swellings and bumps
 */
public record BoardLook(Theme theme, List<Skin> skins, boolean hasPatterns, boolean hasEffects) {
    /** Returns the look in the theme that the player chose, or in {@code usual} if they chose none. */
    public static BoardLook of(Settings settings, Theme usual) {
        return new BoardLook(
                settings.theme().orElse(usual),
                settings.skin().forAllSeats(),
                settings.has(Option.PATTERNS),
                !settings.has(Option.REDUCED_MOTION));
    }

    /** Returns this look with the skins that a match's players wear. Outside a match it stays as it is. */
    public BoardLook withSkinsOf(Setup setup) {
        List<Skin> worn = setup.kind().players().stream().map(Player::skin).toList();
        return new BoardLook(theme, worn.isEmpty() ? skins : worn, hasPatterns, hasEffects);
    }

    public MotionStyle motion() {
        return new MotionStyle(theme.glides(), hasEffects, hasEffects && theme.isWorld());
    }

    public Palette palette() {
        return Palette.of(theme).withSnakes(skins);
    }
}
