package snakefx.player;

import java.util.Collection;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import snakefx.common.Names;
import snakefx.common.Range;
import snakefx.content.Mode;
import snakefx.content.Setup;
import snakefx.content.look.Skin;
import snakefx.content.look.Theme;
import snakefx.engine.grid.Size;
import snakefx.engine.twist.TwistType;
import snakefx.input.KeyMap;

/**
 * The player's choices, as the game remembers them.
 *
 * @param name empty until the player has been asked
 * @param volume the volume of the effects, in percent, as is {@code musicVolume}
 * @param theme empty if each mode uses its own theme
 * @param language empty if the game follows the system
 * @param options the options that are on
 * @param window the size of the window's inside, before any scaling of the display
 * @param lastGame the options last played
 * @param lineup the lobby as it was when the last match began, without its guests
 * @param twistsMet the ids of the twists whose card has been shown
 * @param unknownValues the stored text of the fields whose values only a newer version knows, by name. Each is saved
 *     again for as long as its setting stays at the default
 */
public record Settings(
        Optional<String> name,
        int volume,
        int musicVolume,
        Optional<Theme> theme,
        Optional<Language> language,
        Skin skin,
        Set<Option> options,
        KeyMap keys,
        Size window,
        Setup lastGame,
        Lineup lineup,
        Set<String> twistsMet,
        Map<String, String> unknownValues) {
    public static final Range VOLUME = new Range(0, 100);

    public static final Settings DEFAULTS = new Settings(
            Optional.empty(),
            VOLUME.max(),
            VOLUME.max() / 3,
            Optional.empty(),
            Optional.empty(),
            Skin.FREE.get(0),
            Stream.of(Option.values()).filter(Option::isOnByDefault).collect(Collectors.toSet()),
            KeyMap.DEFAULT,
            new Size(1040, 760),
            Setup.of(Mode.CLASSIC),
            Lineup.EMPTY,
            Set.of(),
            Map.of());

    public Settings {
        options = Set.copyOf(options);
        twistsMet = Set.copyOf(twistsMet);
    }

    public String playerName() {
        return name.orElse(Names.DEFAULT);
    }

    public boolean has(Option option) {
        return options.contains(option);
    }

    /** Returns the loudness of the effects, from 0 for silence to 1. */
    public double loudness() {
        return loudnessAt(volume);
    }

    public double musicLoudness() {
        return loudnessAt(musicVolume);
    }

    public Settings withName(String newName) {
        return with(draft -> draft.name = Optional.of(newName));
    }

    public Settings withVolume(int percent) {
        return with(draft -> draft.volume = percent);
    }

    public Settings withMusicVolume(int percent) {
        return with(draft -> draft.musicVolume = percent);
    }

    public Settings withTheme(Optional<Theme> newTheme) {
        return with(draft -> draft.theme = newTheme);
    }

    public Settings withLanguage(Optional<Language> newLanguage) {
        return with(draft -> draft.language = newLanguage);
    }

    public Settings withSkin(Skin newSkin) {
        return with(draft -> draft.skin = newSkin);
    }

    public Settings with(Option option, boolean on) {
        return with(draft -> draft.options = Stream.of(Option.values())
                .filter(each -> each == option ? on : has(each))
                .collect(Collectors.toSet()));
    }

    public Settings withKeys(KeyMap newKeys) {
        return with(draft -> draft.keys = newKeys);
    }

    public Settings withWindow(Size size) {
        return with(draft -> draft.window = size);
    }

    /** Makes a game the one that Play starts, if the player has chosen its options. */
    public Settings withLastGame(Setup setup) {
        return with(draft -> draft.lastGame = setup.kind().isChosen() ? setup.withoutChosenSeed() : lastGame);
    }

    public Settings withLineup(Lineup last) {
        return with(draft -> draft.lineup = last.withoutGuests());
    }

    public Settings withTwistsMet(Collection<TwistType> twists) {
        return with(draft -> twists.forEach(twist -> draft.twistsMet.add(twist.id())));
    }

    /** The loudness is the square of the volume, so that all steps of the volume sound equally large. */
    private double loudnessAt(int percent) {
        return has(Option.MUTED) ? 0 : Math.pow((double) percent / VOLUME.max(), 2);
    }

    private Settings with(Consumer<Draft> change) {
        var draft = new Draft();
        change.accept(draft);
        return new Settings(
                draft.name,
                draft.volume,
                draft.musicVolume,
                draft.theme,
                draft.language,
                draft.skin,
                draft.options,
                draft.keys,
                draft.window,
                draft.lastGame,
                draft.lineup,
                draft.twistsMet,
                unknownValues);
    }

    /** A copy of the settings that can be changed. */
    private final class Draft {
        Optional<String> name = name();
        int volume = volume();
        int musicVolume = musicVolume();
        Optional<Theme> theme = theme();
        Optional<Language> language = language();
        Skin skin = skin();
        Set<Option> options = options();
        KeyMap keys = keys();
        Size window = window();
        Setup lastGame = lastGame();
        Lineup lineup = lineup();
        final Set<String> twistsMet = new HashSet<>(twistsMet());
    }
}
