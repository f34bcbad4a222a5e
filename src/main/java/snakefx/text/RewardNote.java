package snakefx.text;

import snakefx.player.Achievement;
import snakefx.player.Requirement;
import snakefx.player.Reward;

/**
 * A snake or an achievement in words.
 *
 * @param kind which of the two it is, as a heading for one that is new
 * @param earnedBy what earns it
 */
public record RewardNote(Reward reward, String kind, String name, String earnedBy) {
    public static RewardNote of(Reward reward, Words words) {
        if (reward instanceof Reward.Snake snake) {
            return new RewardNote(
                    reward,
                    words.get("reward.snake"),
                    words.get("skin", snake.skin()),
                    describe(Requirement.of(snake.skin()), words));
        }
        Achievement achievement = ((Reward.Badge) reward).achievement();
        return new RewardNote(
                reward,
                words.get("reward.badge"),
                words.get("achievement", achievement),
                words.get("achievement.about", achievement));
    }

    private static String describe(Requirement requirement, Words words) {
        if (requirement instanceof Requirement.Stars stars) {
            return words.format("reward.stars", stars.count());
        }
        return requirement instanceof Requirement.Earned earned
                ? words.get("achievement.about", earned.achievement())
                : words.get("reward.free");
    }
}
