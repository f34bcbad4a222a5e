package snakefx.storage.format;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import snakefx.content.Mode;
import snakefx.content.Options;
import snakefx.content.twist.Twists;
import snakefx.engine.grid.Size;
import snakefx.engine.twist.TwistType;

/** Reads and writes a game's options, as fields of a category or of a stored game. */
final class OptionsJson {
    private OptionsJson() {}

    static Options read(Fields json) {
        return new Options(
                json.choice("mode", List.of(Mode.values())),
                new Size(json.integer("width"), json.integer("height")),
                json.integer("speed"),
                json.integer("apples"),
                TwistType.setOf(json.choices("twists", Twists.IN_OPTIONS)));
    }

    static void write(Options options, ObjectNode json) {
        json.put("mode", options.mode().id())
                .put("width", options.size().width())
                .put("height", options.size().height())
                .put("speed", options.speed())
                .put("apples", options.apples());
        options.twists().forEach(twist -> json.withArrayProperty("twists").add(twist.id()));
    }
}
