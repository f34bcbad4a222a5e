package snakefx.storage.format;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.HashMap;
import java.util.List;
import java.util.TreeMap;
import snakefx.common.Range;
import snakefx.content.expedition.Expedition;
import snakefx.content.expedition.RankRule;
import snakefx.content.expedition.SnakeSpecies;
import snakefx.player.ExpeditionBook;
import snakefx.player.ExpeditionScore;

/** The format of {@code expeditions.json}. */
public final class ExpeditionBookFormat implements Format<ExpeditionBook> {
    private static final Range ROOMS = new Range(0, Expedition.ROOMS);

    @Override
    public ExpeditionBook read(Fields json) {
        Fields counted = json.object("feats");
        var feats = new HashMap<String, Integer>();
        counted.node().fieldNames().forEachRemaining(counter -> feats.put(counter, counted.integer(counter)));
        return new ExpeditionBook(
                json.objects("runs").stream()
                        .map(run -> new ExpeditionScore(
                                run.text("id"),
                                run.instant("date"),
                                run.choice("species", List.of(SnakeSpecies.values())),
                                RankRule.RANKS.check(run.integer("rank")),
                                run.longInteger("seed"),
                                ROOMS.check(run.integer("rooms")),
                                run.integer("points"),
                                run.longInteger("millis")))
                        .toList(),
                feats);
    }

    @Override
    public void write(ExpeditionBook book, ObjectNode json) {
        new TreeMap<>(book.feats()).forEach(json.putObject("feats")::put);
        ArrayNode runs = json.putArray("runs");
        book.runs()
                .forEach(run -> runs.addObject()
                        .put("id", run.id())
                        .put("date", run.date().toString())
                        .put("species", run.species().id())
                        .put("rank", run.rank())
                        .put("seed", run.seed())
                        .put("rooms", run.rooms())
                        .put("points", run.points())
                        .put("millis", run.millis()));
    }
}
