package snakefx.player;

import java.util.Optional;
import snakefx.engine.Size;
import snakefx.mode.Mode;
import snakefx.mode.Setup;
import snakefx.mode.Theme;

/**
 * What the game remembers of the player's choices.
 *
 * @param name empty until the player has been asked
 * @param theme empty for each mode's own
 * @param window the size of the window's inside, before any scaling of the display
 * @param lastGame the options last played
 */
public record Settings(Optional<String> name, boolean muted, Optional<Theme> theme, Size window, Setup lastGame) {
    public static final Settings DEFAULTS =
            new Settings(Optional.empty(), false, Optional.empty(), new Size(1040, 760), Setup.of(Mode.CLASSIC));

    public String playerName() {
        return name.orElse(Names.DEFAULT);
    }

    public Theme themeFor(Mode mode) {
        return theme.orElse(mode.theme());
    }

    public Settings withName(String newName) {
        return new Settings(Optional.of(newName), muted, theme, window, lastGame);
    }

    public Settings withMuted(boolean mute) {
        return new Settings(name, mute, theme, window, lastGame);
    }

    public Settings withTheme(Optional<Theme> newTheme) {
        return new Settings(name, muted, newTheme, window, lastGame);
    }

    public Settings withWindow(Size size) {
        return new Settings(name, muted, theme, size, lastGame);
    }

    public Settings withLastGame(Setup setup) {
        return new Settings(name, muted, theme, window, setup.withoutChosenSeed());
    }
}
