package snakefx.storage.format;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.HashMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import snakefx.common.RefusalException;
import snakefx.player.Awards;

/** The format of {@code collection.json}. The snakes follow from the stars and the progress, so they are not stored. */
public final class AwardsFormat implements Format<Awards> {

    @Override
    public Awards read(Fields json) {
        Fields progress = json.object("progress");
        var best = new HashMap<String, Integer>();
        progress.node().fieldNames().forEachRemaining(id -> best.put(id, count(progress, id)));
        return new Awards(best, count(json, "stars"), ids(json, "announcedAchievements"), ids(json, "announcedSnakes"));
    }

    @Override
    public void write(Awards awards, ObjectNode json) {
        json.put("stars", awards.stars());
        new TreeMap<>(awards.best()).forEach(json.putObject("progress")::put);
        new TreeSet<>(awards.announcedBadges()).forEach(json.putArray("announcedAchievements")::add);
        new TreeSet<>(awards.announcedSnakes()).forEach(json.putArray("announcedSnakes")::add);
    }

    private static int count(Fields json, String name) {
        int count = json.integer(name);
        if (count < 0) {
            throw new RefusalException("field.below", name, 0);
        }
        return count;
    }

    private static Set<String> ids(Fields json, String name) {
        return json.optional(name, json::texts).map(Set::copyOf).orElse(Set.of());
    }
}
