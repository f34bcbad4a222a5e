package snakefx.storage.format;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import snakefx.player.Campaign;

/** The format of {@code campaign.json}. Stars follow from the times and the apples, so they are not stored. */
public final class CampaignFormat implements Format<Campaign> {
    @Override
    public int version() {
        return 2;
    }

    /** A file with no list of opened mazes is from the time when they had another order. */
    @Override
    public Campaign read(Fields json) {
        Map<String, Long> times = numbers(json.object("bestMillis"));
        Map<String, Long> apples = json.optional("bestApples", json::object)
                .map(CampaignFormat::numbers)
                .orElse(Map.of());
        return json.optional("opened", json::texts)
                .map(opened -> new Campaign(times, apples, Set.copyOf(opened)))
                .orElseGet(() -> Campaign.ofTheFirstRelease(times));
    }

    @Override
    public void write(Campaign campaign, ObjectNode json) {
        new TreeMap<>(campaign.bestMillis()).forEach(json.putObject("bestMillis")::put);
        new TreeMap<>(campaign.bestApples()).forEach(json.putObject("bestApples")::put);
        new TreeSet<>(campaign.opened()).forEach(json.putArray("opened")::add);
    }

    private static Map<String, Long> numbers(Fields json) {
        var numbers = new HashMap<String, Long>();
        json.node()
                .fieldNames()
                .forEachRemaining(
                        maze -> json.optional(maze, json::longInteger).ifPresent(number -> numbers.put(maze, number)));
        return numbers;
    }
}
