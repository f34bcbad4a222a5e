package snakefx.storage.format;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import snakefx.content.Category;
import snakefx.content.Mode;
import snakefx.content.level.LevelId;
import snakefx.content.twist.Twists;
import snakefx.engine.grid.Size;
import snakefx.engine.twist.TwistType;
import snakefx.player.Score;
import snakefx.player.ScoreBook;
import snakefx.replay.Ending;
import snakefx.replay.Split;

/** {@code scores.json}. */
public final class ScoresFormat implements Format<ScoreBook> {
    @Override
    public int version() {
        return 1;
    }

    @Override
    public ScoreBook read(Fields json) {
        return ScoreBook.of(json.objects("runs").stream().map(ScoresFormat::run).toList());
    }

    @Override
    public void write(ScoreBook book, ObjectNode json) {
        ArrayNode runs = json.putArray("runs");
        for (Score run : book.runs()) {
            ObjectNode entry = runs.addObject()
                    .put("id", run.id())
                    .put("name", run.name())
                    .put("score", run.points())
                    .put("length", run.length())
                    .put("applesEaten", run.apples())
                    .put("millis", run.millis())
                    .put("ending", run.ending().id())
                    .put("seed", run.seed())
                    .put("date", run.date().toString());
            if (run.knownSeed()) {
                entry.put("knownSeed", true);
            }
            new TreeMap<>(run.splits())
                    .forEach((split, millis) ->
                            entry.withObjectProperty("splits").put(split.id(), millis));
            writeCategory(run.category(), entry.putObject("category"));
        }
    }

    private static Score run(Fields json) {
        return new Score(
                json.text("id"),
                category(json.object("category")),
                json.text("name"),
                json.integer("score"),
                json.integer("length"),
                json.integer("applesEaten"),
                json.longInteger("millis"),
                json.choice("ending", Ending.ALL),
                json.longInteger("seed"),
                json.instant("date"),
                json.optional("knownSeed", json::flag).orElse(false),
                json.optional("splits", json::object).map(ScoresFormat::splits).orElse(Map.of()));
    }

    private static Map<Split, Long> splits(Fields json) {
        var splits = new EnumMap<Split, Long>(Split.class);
        for (Split split : Split.values()) {
            json.optional(split.id(), json::longInteger).ifPresent(millis -> splits.put(split, millis));
        }
        return splits;
    }

    private static Category category(Fields json) {
        return new Category(
                json.choice("mode", List.of(Mode.values())),
                new Size(json.integer("width"), json.integer("height")),
                json.integer("speed"),
                json.integer("apples"),
                TwistType.setOf(json.choices("twists", Twists.ALL)),
                json.optional("level", json::object).map(level -> new LevelId(level.text("hash"), level.text("name"))),
                json.optional("day", json::day));
    }

    private static void writeCategory(Category category, ObjectNode json) {
        json.put("mode", category.mode().id())
                .put("width", category.size().width())
                .put("height", category.size().height())
                .put("speed", category.speed())
                .put("apples", category.apples());
        Fields.putIds(json, "twists", category.twists());
        category.day().ifPresent(day -> json.put("day", day.toString()));
        category.level()
                .ifPresent(level ->
                        json.putObject("level").put("hash", level.hash()).put("name", level.name()));
    }
}
