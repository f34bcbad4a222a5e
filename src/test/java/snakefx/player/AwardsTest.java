package snakefx.player;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import snakefx.content.look.Skin;

class AwardsTest {
    @Test
    void aNewPlayerHasTheFreeSnakesAndNothingToBeToldOf() {
        assertThat(Stream.of(Skin.values()).filter(Awards.NONE::has)).isEqualTo(Skin.FREE);
        assertThat(Awards.NONE.unannounced()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"BEE, 5", "BLOSSOM, 20", "GLACIER, 40", "ROYAL, 60"})
    void starsEarnASnake(Skin skin, int stars) {
        assertThat(awards(Map.of(), stars).has(skin)).isTrue();
        assertThat(awards(Map.of(), stars - 1).has(skin)).isFalse();
    }

    @ParameterizedTest
    @CsvSource({"NEON, five-twists, 5", "EMBER, top-speed, 50", "DOMINO, beat-hard-bot, 3", "STARLIGHT, seven-days, 7"})
    void anAchievementEarnsASnake(Skin skin, String id, int target) {
        assertThat(awards(Map.of(id, target), 0).has(skin)).isTrue();
        assertThat(awards(Map.of(id, target - 1), 60).has(skin)).isFalse();
    }

    @Test
    void eachRewardIsAnnouncedOnceWithTheSnakesFirst() {
        Awards earned = awards(Map.of("ten-apples", 10, "fifty-apples", 10, "moon-walk", 1), 5);
        var badge = new Reward.Badge(Achievement.TEN_APPLES);
        var snake = new Reward.Snake(Skin.BEE);

        assertThat(earned.unannounced()).containsExactly(snake, badge);
        assertThat(earned.announced(List.of(snake)).unannounced()).containsExactly(badge);
        assertThat(earned.announced(List.of(snake, badge)).raisedTo(earned).unannounced())
                .isEmpty();
    }

    @Test
    void nothingIsEverLowered() {
        Awards raised = awards(Map.of("fifty-apples", 30, "sprint", 9), 7)
                .raisedTo(awards(Map.of("fifty-apples", 12, "glider", 1), 2));

        assertThat(raised).isEqualTo(awards(Map.of("fifty-apples", 30, "sprint", 9, "glider", 1), 7));
        assertThat(raised.progress(Achievement.SPRINT)).isEqualTo(1);
    }

    private static Awards awards(Map<String, Integer> best, int stars) {
        return new Awards(best, stars, Set.of(), Set.of());
    }
}
