package snakefx.storage.format;

import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.util.RawValue;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import snakefx.common.Names;
import snakefx.common.UnknownIdException;
import snakefx.content.Setup;
import snakefx.content.look.Skin;
import snakefx.content.look.Theme;
import snakefx.engine.Rules;
import snakefx.engine.grid.Size;
import snakefx.input.GameCommand;
import snakefx.input.KeyMap;
import snakefx.player.Language;
import snakefx.player.Lineup;
import snakefx.player.Option;
import snakefx.player.Settings;

/** The format of {@code settings.json}. A bad value falls back to its default, and the other values are still read. */
public final class SettingsFormat implements Format<Settings> {
    private static final String THEME = "theme";
    private static final String LANGUAGE = "language";
    private static final String SKIN = "skin";
    private static final String LAST_GAME = "lastGame";
    private static final String LINEUP = "lineup";

    @Override
    public int version() {
        return 3;
    }

    @Override
    public Settings read(Fields json) {
        Settings defaults = Settings.DEFAULTS;
        var unknown = new HashMap<String, String>();
        Setup last = keepingUnknown(json, LAST_GAME, name -> SetupJson.read(json.object(name), Rules.VERSION), unknown)
                .orElse(defaults.lastGame());
        // Format 1 has no line-up, and keeps a match as the last game.
        Lineup lineup = keepingUnknown(
                        json, LINEUP, name -> LineupJson.read(json.object(name)).withoutGuests(), unknown)
                .orElse(last.match().isPresent() ? Lineup.of(last) : defaults.lineup());
        return new Settings(
                json.lenient("name", json::text).map(Names::shortened),
                volume(json, "volume").orElse(defaults.volume()),
                volume(json, "musicVolume").orElse(defaults.musicVolume()),
                keepingUnknown(json, THEME, name -> json.choice(name, List.of(Theme.values())), unknown),
                keepingUnknown(json, LANGUAGE, name -> json.choice(name, List.of(Language.values())), unknown),
                keepingUnknown(json, SKIN, name -> json.choice(name, List.of(Skin.values())), unknown)
                        .orElse(defaults.skin()),
                Stream.of(Option.values())
                        .filter(option -> json.lenient(option.id(), json::flag).orElse(option.isOnByDefault()))
                        .collect(Collectors.toSet()),
                json.lenient("keys", json::object).map(SettingsFormat::keys).orElse(defaults.keys()),
                json.lenient("window", name -> size(json.object(name))).orElse(defaults.window()),
                last.alone(),
                lineup,
                Set.copyOf(json.lenient("twistsMet", json::texts).orElse(List.of())),
                Map.copyOf(unknown));
    }

    @Override
    public void write(Settings settings, ObjectNode json) {
        settings.name().ifPresent(name -> json.put("name", name));
        json.put("volume", settings.volume())
                .put("musicVolume", settings.musicVolume())
                .put(SKIN, settings.skin().id());
        settings.theme().ifPresent(theme -> json.put(THEME, theme.id()));
        settings.language().ifPresent(language -> json.put(LANGUAGE, language.id()));
        Stream.of(Option.values()).forEach(option -> json.put(option.id(), settings.has(option)));
        ObjectNode keys = json.putObject("keys");
        Stream.of(GameCommand.values())
                .forEach(action -> keys.put(action.id(), settings.keys().key(action)));
        json.putObject("window")
                .put("width", settings.window().width())
                .put("height", settings.window().height());
        SetupJson.write(settings.lastGame(), json.putObject(LAST_GAME));
        if (!settings.lineup().equals(Lineup.EMPTY)) {
            LineupJson.write(settings.lineup(), json.putObject(LINEUP));
        }
        settings.twistsMet().stream()
                .sorted()
                .forEach(id -> json.withArrayProperty("twistsMet").add(id));
        unknownValuesToKeep(settings).forEach((name, text) -> json.putRawValue(name, new RawValue(text)));
    }

    /**
     * Reads a field leniently, and notes its text in {@code unknown} if it names something that this version does not
     * know.
     */
    private static <T> Optional<T> keepingUnknown(
            Fields json, String name, Function<String, T> reader, Map<String, String> unknown) {
        return json.lenient(name, field -> {
            try {
                return reader.apply(field);
            } catch (UnknownIdException e) {
                unknown.put(name, json.node().get(name).toString());
                throw e;
            }
        });
    }

    private static Map<String, String> unknownValuesToKeep(Settings settings) {
        var kept = new HashMap<>(settings.unknownValues());
        if (settings.theme().isPresent()) {
            kept.remove(THEME);
        }
        if (settings.language().isPresent()) {
            kept.remove(LANGUAGE);
        }
        if (settings.skin() != Settings.DEFAULTS.skin()) {
            kept.remove(SKIN);
        }
        if (!settings.lastGame().equals(Settings.DEFAULTS.lastGame())) {
            kept.remove(LAST_GAME);
        }
        if (!settings.lineup().equals(Lineup.EMPTY)) {
            kept.remove(LINEUP);
        }
        return kept;
    }

    private static Optional<Integer> volume(Fields json, String name) {
        return json.lenient(name, json::integer).filter(Settings.VOLUME::contains);
    }

    private static KeyMap keys(Fields json) {
        var keys = new EnumMap<GameCommand, String>(GameCommand.class);
        for (GameCommand action : GameCommand.values()) {
            json.lenient(action.id(), json::text).ifPresent(key -> keys.put(action, key));
        }
        return KeyMap.of(keys);
    }

    private static Size size(Fields json) {
        return new Size(json.integer("width"), json.integer("height"));
    }
}
