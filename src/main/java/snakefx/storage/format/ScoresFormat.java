package snakefx.storage.format;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.POJONode;
import com.fasterxml.jackson.databind.util.RawValue;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import snakefx.common.UnknownIdException;
import snakefx.content.Category;
import snakefx.content.level.LevelId;
import snakefx.player.Score;
import snakefx.player.ScoreBook;
import snakefx.replay.Ending;
import snakefx.replay.Split;

/** The format of {@code scores.json}. */
public final class ScoresFormat implements Format<ScoreBook> {
    @Override
    public int version() {
        return 3;
    }

    /** Reads a run early. A run that cannot be read stays as JSON, and {@link #read} decides what to do with it. */
    @Override
    public JsonNode readListElement(JsonNode element) {
        try {
            return new POJONode(run(new Fields(element)));
        } catch (IllegalArgumentException e) {
            return element;
        }
    }

    @Override
    public ScoreBook read(Fields json) {
        var runs = new ArrayList<Score>();
        var unknown = new ArrayList<String>();
        for (Fields entry : json.objects("runs")) {
            try {
                runs.add(entry.node() instanceof POJONode read ? (Score) read.getPojo() : run(entry));
            } catch (UnknownIdException e) {
                unknown.add(entry.node().toString());
            }
        }
        return new ScoreBook(ScoreBook.of(runs).tables(), unknown);
    }

    @Override
    public void write(ScoreBook book, ObjectNode json) {
        // Each run becomes JSON only as it is written.
        Iterable<Object> runs = () -> Stream.<Object>concat(
                        book.unknownRuns().stream().map(RawValue::new),
                        book.runs().stream().map(ScoresFormat::entry))
                .iterator();
        json.putPOJO("runs", runs);
    }

    private static ObjectNode entry(Score run) {
        ObjectNode entry = JsonNodeFactory.instance
                .objectNode()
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
                .forEach((split, millis) -> entry.withObjectProperty("splits").put(split.id(), millis));
        writeCategory(run.category(), entry.putObject("category"));
        return entry;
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
                OptionsJson.read(json),
                json.optional("level", json::object).map(level -> new LevelId(level.text("hash"), level.text("name"))),
                json.optional("day", json::day),
                ArenaJson.read(json));
    }

    private static void writeCategory(Category category, ObjectNode json) {
        OptionsJson.write(category.options(), json);
        ArenaJson.write(category.arena(), json);
        category.day().ifPresent(day -> json.put("day", day.toString()));
        category.level()
                .ifPresent(level ->
                        json.putObject("level").put("hash", level.hash()).put("name", level.name()));
    }
}
