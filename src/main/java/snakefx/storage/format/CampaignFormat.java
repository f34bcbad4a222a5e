package snakefx.storage.format;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.EnumMap;
import java.util.TreeMap;
import snakefx.content.Maze;
import snakefx.player.Campaign;

/** {@code campaign.json}. Stars follow from the times, so they are not stored. */
public final class CampaignFormat implements Format<Campaign> {
    @Override
    public int version() {
        return 1;
    }

    @Override
    public Campaign read(Fields json) {
        Fields times = json.object("bestMillis");
        var best = new EnumMap<Maze, Long>(Maze.class);
        for (Maze maze : Maze.values()) {
            times.optional(maze.id(), times::longInteger).ifPresent(millis -> best.put(maze, millis));
        }
        return new Campaign(best);
    }

    @Override
    public void write(Campaign campaign, ObjectNode json) {
        ObjectNode times = json.putObject("bestMillis");
        new TreeMap<>(campaign.bestMillis()).forEach((maze, millis) -> times.put(maze.id(), millis));
    }
}
