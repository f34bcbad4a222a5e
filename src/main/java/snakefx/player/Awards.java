package snakefx.player;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import snakefx.content.look.Skin;

/**
 * The player's collection. It only ever grows, and making a change twice gives the same as making it once. It holds
 * ids, so that achievements and snakes which only a newer version has are kept.
 *
 * @param best the best progress so far towards each achievement that has any
 * @param stars the most stars that the campaign has had
 */
public record Awards(Map<String, Integer> best, int stars, Set<String> announcedBadges, Set<String> announcedSnakes) {
    public static final Awards NONE = new Awards(Map.of(), 0, Set.of(), Set.of());

    public Awards {
        best = Map.copyOf(best);
        announcedBadges = Set.copyOf(announcedBadges);
        announcedSnakes = Set.copyOf(announcedSnakes);
    }

    /** Returns the best progress so far, from 0 to the achievement's target. */
    public int progress(Achievement achievement) {
        return Math.min(best.getOrDefault(achievement.id(), 0), achievement.target());
    }

    public boolean has(Achievement achievement) {
        return progress(achievement) == achievement.target();
    }

    public boolean has(Skin skin) {
        Requirement requirement = Requirement.of(skin);
        if (requirement instanceof Requirement.Stars needed) {
            return stars >= needed.count();
        }
        return !(requirement instanceof Requirement.Earned earned) || has(earned.achievement());
    }

    /** Returns what the player has earned and has not been shown yet, with the snakes first. */
    public List<Reward> unannounced() {
        Stream<Reward> snakes = Stream.of(Skin.values())
                .filter(skin -> has(skin) && !Skin.FREE.contains(skin) && !announcedSnakes.contains(skin.id()))
                .map(Reward.Snake::new);
        Stream<Reward> badges = Stream.of(Achievement.values())
                .filter(achievement -> has(achievement) && !announcedBadges.contains(achievement.id()))
                .map(Reward.Badge::new);
        return Stream.concat(snakes, badges).toList();
    }

    /** Notes that the player has been shown these rewards. */
    public Awards announced(List<Reward> rewards) {
        var badges = new HashSet<>(announcedBadges);
        var snakes = new HashSet<>(announcedSnakes);
        for (Reward reward : rewards) {
            if (reward instanceof Reward.Badge badge) {
                badges.add(badge.achievement().id());
            } else if (reward instanceof Reward.Snake snake) {
                snakes.add(snake.skin().id());
            }
        }
        return new Awards(best, stars, badges, snakes);
    }

    /** Raises the progress and the stars to those of {@code proved}, wherever those are higher. */
    public Awards raisedTo(Awards proved) {
        var raised = new HashMap<>(best);
        proved.best.forEach((id, progress) -> raised.merge(id, progress, Math::max));
        return new Awards(raised, Math.max(stars, proved.stars), announcedBadges, announcedSnakes);
    }
}
