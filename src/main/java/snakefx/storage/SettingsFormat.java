package snakefx.storage;

import com.fasterxml.jackson.databind.node.ObjectNode;
import snakefx.engine.Size;
import snakefx.mode.Ids;
import snakefx.mode.Theme;
import snakefx.player.Names;
import snakefx.player.Settings;

/** {@code settings.json}. A bad value costs only that value. */
final class SettingsFormat implements Format<Settings> {
    @Override
    public int version() {
        return 1;
    }

    @Override
    public Settings read(Fields json) {
        return new Settings(
                json.lenient("name", json::text).map(Names::shortened),
                json.lenient("muted", json::flag).orElse(Settings.DEFAULTS.muted()),
                json.lenient("theme", name -> json.constant(name, Theme.class)),
                json.lenient("window", name -> size(json.object(name))).orElse(Settings.DEFAULTS.window()),
                json.lenient("lastGame", name -> SetupJson.read(json.object(name)))
                        .orElse(Settings.DEFAULTS.lastGame()));
    }

    @Override
    public void write(Settings settings, ObjectNode json) {
        settings.name().ifPresent(name -> json.put("name", name));
        json.put("muted", settings.muted());
        settings.theme().ifPresent(theme -> json.put("theme", Ids.of(theme)));
        json.putObject("window")
                .put("width", settings.window().width())
                .put("height", settings.window().height());
        SetupJson.write(settings.lastGame(), json.putObject("lastGame"));
    }

    private static Size size(Fields json) {
        return new Size(json.integer("width"), json.integer("height"));
    }
}
