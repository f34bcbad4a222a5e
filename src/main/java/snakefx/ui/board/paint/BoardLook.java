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
                Skin.withOthers(List.of(settings.skin()), Skin.FREE.size()),
                settings.has(Option.PATTERNS),
                !settings.has(Option.REDUCED_MOTION));
    }

    /** Returns this look with a skin for each snake of a game. The players of a match wear their own. */
    public BoardLook withSkinsOf(Setup setup) {
        List<Skin> worn = setup.kind().players().stream().map(Player::skin).toList();
        return new BoardLook(
                theme,
                Skin.withOthers(worn.isEmpty() ? skins.subList(0, 1) : worn, Math.max(skins.size(), setup.snakes())),
                hasPatterns,
                hasEffects);
    }

    /** Returns a snake's skin. The skins repeat, because a view may get a new look before it gets the new frame. */
    public Skin skin(int snake) {
        return skins.get(snake % skins.size());
    }

    public MotionStyle motion() {
        return new MotionStyle(theme.glides(), hasEffects, hasEffects && theme.isWorld());
    }

    public Palette palette() {
        return Palette.of(theme).withSnakes(skins);
    }
}
