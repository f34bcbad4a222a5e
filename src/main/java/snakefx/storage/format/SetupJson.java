package snakefx.storage.format;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Set;
import snakefx.content.Mode;
import snakefx.content.Setup;
import snakefx.content.goal.Rival;
import snakefx.content.level.LevelReader;
import snakefx.content.twist.Twists;
import snakefx.engine.grid.Size;
import snakefx.engine.twist.TwistType;

/**
 * Reads and writes the game options inside a file, without the seed. A level is stored whole, so its own file may move
 * or change.
 */
final class SetupJson {
    private SetupJson() {}

    static Setup read(Fields json, int rulesVersion) {
        Mode mode = json.choice("mode", List.of(Mode.values()));
        // The twists come first, so that an unknown one is not taken for a mistake in the level's keys.
        Set<TwistType> twists = TwistType.setOf(json.choices("twists", Twists.ALL));
        return json.optional("level", json::object)
                .map(level -> Setup.of(mode, LevelReader.parse(level.text("text"), level.text("name")), rulesVersion))
                .orElse(Setup.of(mode).withRulesVersion(rulesVersion))
                .withSize(new Size(json.integer("width"), json.integer("height")))
                .withSpeed(json.integer("speed"))
                .withApples(json.integer("apples"))
                .withTwists(twists)
                .withRivals(json.choices("rivals", List.of(Rival.values())));
    }

    static void write(Setup setup, ObjectNode json) {
        json.put("mode", setup.mode().id())
                .put("width", setup.size().width())
                .put("height", setup.size().height())
                .put("speed", setup.speed())
                .put("apples", setup.apples());
        Fields.putIds(json, "twists", setup.twists());
        Fields.putIds(json, "rivals", setup.rivals());
        setup.level()
                .ifPresent(level ->
                        json.putObject("level").put("name", level.name()).put("text", level.text()));
    }
}
