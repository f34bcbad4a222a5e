package snakefx.storage.format;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.EnumMap;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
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
                json.lenient("theme", name -> json.choice(name, List.of(Theme.values()))),
                Stream.of(Option.values())
                        .filter(option -> json.lenient(option.id(), json::flag).orElse(option.usual()))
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
        settings.theme().ifPresent(theme -> json.put("theme", theme.id()));
        Stream.of(Option.values()).forEach(option -> json.put(option.id(), settings.has(option)));
        ObjectNode keys = json.putObject("keys");
        Stream.of(GameCommand.values())
                .forEach(action -> keys.put(action.id(), settings.keys().key(action)));
        json.putObject("window")
                .put("width", settings.window().width())
                .put("height", settings.window().height());
        SetupJson.write(settings.lastGame(), json.putObject("lastGame"));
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
