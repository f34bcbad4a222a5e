package snakefx.storage.format;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.EnumMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import snakefx.common.Ids;
import snakefx.content.Theme;
import snakefx.engine.grid.Size;
import snakefx.input.GameCommand;
import snakefx.input.KeyMap;
import snakefx.player.Names;
import snakefx.player.Option;
import snakefx.player.Settings;

/** {@code settings.json}. A bad value costs only that value. */
public final class SettingsFormat implements Format<Settings> {
    @Override
    public int version() {
        return 1;
    }

    @Override
    public Settings read(Fields json) {
        Settings usual = Settings.DEFAULTS;
        return new Settings(
                json.lenient("name", json::text).map(Names::shortened),
                json.lenient("volume", json::integer)
                        .filter(Settings.VOLUME::contains)
                        .orElse(usual.volume()),
                json.lenient("theme", name -> json.constant(name, Theme.class)),
                Stream.of(Option.values())
                        .filter(option ->
                                json.lenient(field(option), json::flag).orElse(option.usual()))
                        .collect(Collectors.toSet()),
                json.lenient("keys", json::object).map(SettingsFormat::keys).orElse(usual.keys()),
                json.lenient("window", name -> size(json.object(name))).orElse(usual.window()),
                json.lenient("lastGame", name -> SetupJson.read(json.object(name)))
                        .orElse(usual.lastGame()));
    }

    @Override
    public void write(Settings settings, ObjectNode json) {
        settings.name().ifPresent(name -> json.put("name", name));
        json.put("volume", settings.volume());
        settings.theme().ifPresent(theme -> json.put("theme", Ids.of(theme)));
        Stream.of(Option.values()).forEach(option -> json.put(field(option), settings.has(option)));
        ObjectNode keys = json.putObject("keys");
        Stream.of(GameCommand.values())
                .forEach(action -> keys.put(Ids.of(action), settings.keys().key(action)));
        json.putObject("window")
                .put("width", settings.window().width())
                .put("height", settings.window().height());
        SetupJson.write(settings.lastGame(), json.putObject("lastGame"));
    }

    private static String field(Option option) {
        return switch (option) {
            case REDUCED_MOTION -> "reducedMotion";
            case PATTERNS -> "patterns";
            case TWO_KEYS -> "twoKeys";
            case COUNT_AFTER_PAUSE -> "countAfterPause";
            case GHOST -> "ghost";
            case SPLITS -> "splits";
            case MUTED -> "muted";
        };
    }

    private static KeyMap keys(Fields json) {
        var keys = new EnumMap<GameCommand, String>(GameCommand.class);
        for (GameCommand action : GameCommand.values()) {
            json.lenient(Ids.of(action), json::text).ifPresent(key -> keys.put(action, key));
        }
        return KeyMap.of(keys);
    }

    private static Size size(Fields json) {
        return new Size(json.integer("width"), json.integer("height"));
    }
}
