package snakefx.content;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.LocalDate;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import snakefx.content.twist.Twists;
import snakefx.engine.grid.Edges;
import snakefx.testing.Mazes;
import snakefx.testing.ShortCodes;

class DailyTest {
    private static final LocalDate FIRST_WITH_ALL_TWISTS = LocalDate.of(2027, 1, 18);

    /** The hash is that of the same list from the build before the later twists. */
    @Test
    void everyEarlierDayKeepsItsGame() {
        String games = LocalDate.of(2026, 1, 1)
                .datesUntil(FIRST_WITH_ALL_TWISTS)
                .map(Daily::setup)
                .map(game -> ShortCodes.of(game.withRulesVersion(1), game.drawSeed()))
                .collect(Collectors.joining());

        assertThat(games.hashCode()).isEqualTo(-1517996471);
    }

    @Test
    void laterDaysDrawOnAllTwistsButPeacefulInTheFiveWorlds() {
        List<Setup> games = FIRST_WITH_ALL_TWISTS
                .datesUntil(FIRST_WITH_ALL_TWISTS.plusYears(2))
                .map(Daily::setup)
                .toList();

        assertThat(games.stream().flatMap(game -> game.twists().stream()).distinct())
                .hasSize(24)
                .doesNotContain(Twists.byId("peaceful"));
        assertThat(games.stream().map(Setup::theme).distinct()).containsExactlyInAnyOrderElementsOf(Mazes.WORLDS);
        assertThat(games)
                .noneMatch(game ->
                        game.mode().edges() == Edges.WRAP && game.twists().contains(Twists.byId("borderless")));
        assertThat(games)
                .allSatisfy(game -> assertThat(Stream.of(Medal.values())
                                .map(medal -> medal.points(game.category()))
                                .toList())
                        .isSorted()
                        .doesNotHaveDuplicates()
                        .allMatch(points -> points > 0));
    }

    @Test
    void todaysGameIsTheDailyChallengeHoweverItIsReachedAndAnEarlierOneNever() {
        LocalDate today = FIRST_WITH_ALL_TWISTS.minusDays(3);
        Setup game = Daily.setup(today);
        Setup fromAnOldCode = ShortCode.parse(ShortCodes.of(game.withRulesVersion(1), game.drawSeed()));

        assertThat(Daily.datedIfToday(today, fromAnOldCode).category()).isEqualTo(game.category());
        assertThat(Daily.datedIfToday(today.plusDays(1), game).kind().day()).isEmpty();
        assertThat(Daily.datedIfToday(today, game.withSeed(1)).kind().day()).isEmpty();
    }
}
