package snakefx.player;

import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import snakefx.common.Range;
import snakefx.content.Mode;
import snakefx.content.Setup;
import snakefx.content.Theme;
import snakefx.engine.grid.Size;
import snakefx.input.KeyMap;

/**
 * The player's choices, as the game remembers them.
 *
 * @param name empty until the player has been asked
 * @param volume in percent
 * @param theme empty if each mode uses its own theme
 * @param options the options that are on
 * @param window the size of the window's inside, before any scaling of the display
 * @param lastGame the options last played
 * @param unknownValues the stored text of the fields whose values only a newer version knows, by name. Each is saved
 *     again for as long as its setting stays at the default
 */
public record Settings(
        Optional<String> name,
        int volume,
        Optional<Theme> theme,
        Set<Option> options,
        KeyMap keys,
        Size window,
        Setup lastGame,
        Map<String, String> unknownValues) {
    public static final Range VOLUME = new Range(0, 100);

    public static final Settings DEFAULTS = new Settings(
            Optional.empty(),
            VOLUME.max(),
            Optional.empty(),
            Stream.of(Option.values()).filter(Option::isOnByDefault).collect(Collectors.toSet()),
            KeyMap.DEFAULT,
            new Size(1040, 760),
            Setup.of(Mode.CLASSIC),
            Map.of());

    public Settings {
        options = Set.copyOf(options);
    }

    public String playerName() {
        return name.orElse(Names.DEFAULT);
    }

    public Theme themeFor(Mode mode) {
        return theme.orElse(mode.theme());
    }

    public boolean has(Option option) {
        return options.contains(option);
    }

    /**
     * Returns the loudness, from 0 for silence to 1. It is the square of the volume, so that all steps of the volume
     * sound equally large.
     */
    public double loudness() {
        return has(Option.MUTED) ? 0 : Math.pow((double) volume / VOLUME.max(), 2);
    }

    public Settings withName(String newName) {
        return new Settings(Optional.of(newName), volume, theme, options, keys, window, lastGame, unknownValues);
    }

    public Settings withVolume(int percent) {
        return new Settings(name, percent, theme, options, keys, window, lastGame, unknownValues);
    }

    public Settings withTheme(Optional<Theme> newTheme) {
        return new Settings(name, volume, newTheme, options, keys, window, lastGame, unknownValues);
    }

    public Settings with(Option option, boolean on) {
        Set<Option> changed = Stream.of(Option.values())
                .filter(each -> each == option ? on : has(each))
                .collect(Collectors.toSet());
        return new Settings(name, volume, theme, changed, keys, window, lastGame, unknownValues);
    }

    public Settings withKeys(KeyMap newKeys) {
        return new Settings(name, volume, theme, options, newKeys, window, lastGame, unknownValues);
    }

    public Settings withWindow(Size size) {
        return new Settings(name, volume, theme, options, keys, size, lastGame, unknownValues);
    }

    public Settings withLastGame(Setup setup) {
        return new Settings(name, volume, theme, options, keys, window, setup.withoutChosenSeed(), unknownValues);
    }
}
