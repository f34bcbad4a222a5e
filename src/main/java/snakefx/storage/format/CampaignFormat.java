package snakefx.storage.format;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import snakefx.player.Campaign;
import snakefx.player.EarlierCampaigns;

/** The format of {@code campaign.json}. Stars follow from the times and the apples, so they are not stored. */
public final class CampaignFormat implements Format<Campaign> {
    @Override
    public int version() {
        return 3;
    }

    /** A file with no list of opened mazes is of format 1, whatever number it has. */
    @Override
    public Campaign read(Fields json) {
        Map<String, Long> times = numbers(json.object("bestMillis"));
        Map<String, Long> apples = json.optional("bestApples", json::object)
                .map(CampaignFormat::numbers)
                .orElse(Map.of());
        Optional<List<String>> listed = json.optional("opened", json::texts);
        var opened = new HashSet<>(
                EarlierCampaigns.openedBy(times.keySet(), listed.isEmpty() ? 1 : Math.max(2, json.integer("format"))));
        listed.ifPresent(opened::addAll);
        return new Campaign(
                times,
                apples,
                opened,
                Set.copyOf(json.optional("wonGently", json::texts).orElse(List.of())));
    }

    @Override
    public void write(Campaign campaign, ObjectNode json) {
        new TreeMap<>(campaign.bestMillis()).forEach(json.putObject("bestMillis")::put);
        new TreeMap<>(campaign.bestApples()).forEach(json.putObject("bestApples")::put);
        new TreeSet<>(campaign.opened()).forEach(json.putArray("opened")::add);
        new TreeSet<>(campaign.wonGently()).forEach(json.putArray("wonGently")::add);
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
