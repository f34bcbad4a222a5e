package snakefx.storage.format;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.HashMap;
import java.util.TreeMap;
import snakefx.player.Campaign;

/** The format of {@code campaign.json}. Stars follow from the times, so they are not stored. */
public final class CampaignFormat implements Format<Campaign> {
    @Override
    public int versionOf(Campaign campaign) {
        return campaign.bestMillis().keySet().stream().allMatch(FirstRelease::knowsMaze) ? 1 : 2;
    }

    @Override
    public Campaign read(Fields json) {
        Fields times = json.object("bestMillis");
        var best = new HashMap<String, Long>();
        times.node()
                .fieldNames()
                .forEachRemaining(
                        maze -> times.optional(maze, times::longInteger).ifPresent(millis -> best.put(maze, millis)));
        return new Campaign(best);
    }

    @Override
    public void write(Campaign campaign, ObjectNode json) {
        new TreeMap<>(campaign.bestMillis()).forEach(json.putObject("bestMillis")::put);
    }
}
