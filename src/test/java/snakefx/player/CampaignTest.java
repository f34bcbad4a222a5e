package snakefx.player;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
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
        assertThat(campaign.suggestion()).isEqualTo(Mazes.PILLARS);
    }

    @Test
    void whateverTheFirstReleaseHadOpenStaysOpenThroughLaterWins() {
        List<Maze> oldOrder = Maze.ALL.stream()
                .sorted(Comparator.comparingInt(maze -> ShortCode.MAZES.indexOf(maze.id())))
                .limit(20)
                .toList();
        for (int won = 1; won < oldOrder.size(); won++) {
            Campaign campaign = Campaign.ofTheFirstRelease(
                    oldOrder.stream().limit(won).collect(Collectors.toMap(Maze::id, maze -> 1L)));

            assertThat(oldOrder.subList(0, won + 1)).allMatch(campaign.withWin(Mazes.FIRST_STEPS, 1, 5)::unlocked);
        }
    }
}
