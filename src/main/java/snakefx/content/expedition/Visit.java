package snakefx.content.expedition;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import snakefx.content.perk.Perk;
import snakefx.engine.state.Hazard;

/**
 * A room as it was played to its end.
 *
 * @param file the name of the room's level
 * @param perks those that were held in it
 * @param length the snake's length at the end
 * @param killedBy what ended the run here, if anything did
 * @param counts how often each event happened, and what else the {@link Feat feats} count
 */
public record Visit(
        String file,
        Sign sign,
        List<Perk> perks,
        int length,
        int points,
        long millis,
        Optional<Hazard> killedBy,
        Map<String, Integer> counts) {
    public boolean isCleared() {
        return killedBy.isEmpty();
    }

    public int count(String id) {
        return counts.getOrDefault(id, 0);
    }
}
