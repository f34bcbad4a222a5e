package snakefx.player;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Set;
import org.junit.jupiter.api.Test;
import snakefx.content.Maze;
import snakefx.content.ShortCode;
import snakefx.testing.Mazes;

class CampaignTest {
    @Test
    void starsGoByTheBestTime() {
        long par = Mazes.FIRST_STEPS.millisFor(3);
        Campaign slow = Campaign.NEW.withWin(Mazes.FIRST_STEPS, par * 3 / 2 + 1, 5);

        assertThat(slow.stars()).isEqualTo(1);
        assertThat(slow.withWin(Mazes.FIRST_STEPS, par + 1, 5).stars()).isEqualTo(2);
        assertThat(slow.withWin(Mazes.FIRST_STEPS, par, 5)
                        .withWin(Mazes.FIRST_STEPS, 9 * par, 5)
                        .stars())
                .isEqualTo(3);
    }

    @Test
    void aWinOpensTheNextTwoMazes() {
        Campaign campaign = Campaign.NEW.withWin(Mazes.FIRST_STEPS, 1, 5);

        assertThat(Maze.ALL.stream().filter(Campaign.NEW::unlocked)).containsExactly(Mazes.FIRST_STEPS);
        assertThat(Maze.ALL.stream().filter(campaign::unlocked).map(Maze::number))
                .containsExactly(1, 2, 3);
        assertThat(campaign.suggestion(Maze.CAMPAIGN)).isEqualTo(Mazes.WINDFALL);
    }

    @Test
    void aSidePathOpensWithItsForkAndOpensNothing() {
        Maze fork = Mazes.PILLARS.previous().orElseThrow();

        assertThat(won(fork.previous().orElseThrow()).unlocked(Mazes.PILLARS)).isFalse();
        assertThat(won(fork).unlocked(Mazes.PILLARS)).isTrue();
        assertThat(Maze.ALL.stream().filter(won(Mazes.PILLARS)::unlocked))
                .containsExactly(Mazes.FIRST_STEPS, Mazes.PILLARS);
    }

    @Test
    void aBossCannotBeSkipped() {
        Maze next = Mazes.MOLE_KING.next().orElseThrow();

        assertThat(won(Mazes.THE_TORTOISE).unlocked(Mazes.MOLE_KING)).isTrue();
        assertThat(won(Mazes.THE_TORTOISE).unlocked(next)).isFalse();
        assertThat(won(Mazes.MOLE_KING).unlocked(next)).isTrue();
    }

    @Test
    void whatAWinOpenedInAnEarlierOrderStaysOpen() {
        assertThat(EarlierCampaigns.openedBy(Set.of("first-steps", "the-tortoise", "eclipse", "moon"), 2))
                .containsExactlyInAnyOrder("pillars", "garden-gate", "supply-drop", "rockfall");
        assertThat(EarlierCampaigns.openedBy(Set.of("first-steps"), 3)).isEmpty();
        for (int place = 1; place < 20; place++) {
            assertThat(EarlierCampaigns.openedBy(Set.of(ShortCode.MAZES.get(place - 1)), 1))
                    .contains(ShortCode.MAZES.get(place));
        }
    }

    private static Campaign won(Maze maze) {
        return Campaign.NEW.withWin(maze, 1, 5);
    }
}
