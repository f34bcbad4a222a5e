package snakefx.player;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Map;
import java.util.OptionalLong;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import snakefx.common.Message;
import snakefx.content.expedition.SnakeSpecies;
import snakefx.content.perk.Family;
import snakefx.testing.Runs;

class ExpeditionBookTest {
    @Test
    void runsRankByRoomsAndThenByPointsAndCountOnce() {
        ExpeditionBook book =
                with(run("a", 0, 5, 90), run("b", 0, 6, 10), run("c", 0, 5, 95), run("d", 1, 9, 0), run("a", 0, 5, 90));

        assertThat(book.table(SnakeSpecies.GRASS_SNAKE, 0))
                .extracting(ExpeditionScore::id)
                .containsExactly("b", "c", "a");
    }

    @ParameterizedTest
    @CsvSource({"7, 1, 0", "8, 2, 0", "12, 3, 0", "19, 3, 0", "20, 4, 1"})
    void bossesOpenSpeciesAndAWinTheNextRank(int rooms, int species, int rank) {
        ExpeditionBook book = with(run("a", 0, rooms, 0));

        assertThat(Stream.of(SnakeSpecies.values()).filter(book::isOpen)).hasSize(species);
        assertThat(book.highestRank()).isEqualTo(rank);
    }

    @Test
    void twoPerksOfEachFamilyWaitForAFeatThatOneRunMustDo() {
        ExpeditionBook twice = ExpeditionBook.EMPTY
                .entered(run("a", 0, 1, 0), Map.of("dares", 2))
                .entered(run("b", 0, 1, 0), Map.of("dares", 2));

        assertThat(Family.values()).allMatch(family -> family.countIn(ExpeditionBook.EMPTY.deck()) == 4);
        assertThat(twice.openedSince(ExpeditionBook.EMPTY)).containsExactly(Message.of("twist.hatchling"));
    }

    @Test
    void whatIsNotOpenIsRefusedWithWhatOpensIt() {
        assertThatThrownBy(() -> ExpeditionBook.EMPTY.departure(SnakeSpecies.VIPER, 0, OptionalLong.empty()))
                .hasMessage("the species Viper opens once you have beaten 3 bosses in one run");
        assertThatThrownBy(() -> ExpeditionBook.EMPTY.departure(SnakeSpecies.GRASS_SNAKE, 1, OptionalLong.empty()))
                .hasMessage("rank 1 opens once you have won at rank 0");
    }

    @Test
    void runsTeachUntilOneHasComeToABossUnlessTheirSeedIsChosen() {
        assertThat(with(run("a", 0, 2, 0))
                        .departure(SnakeSpecies.GRASS_SNAKE, 0, OptionalLong.empty())
                        .teaches())
                .isTrue();
        assertThat(with(run("a", 0, 3, 0))
                        .departure(SnakeSpecies.GRASS_SNAKE, 0, OptionalLong.empty())
                        .teaches())
                .isFalse();
        assertThat(ExpeditionBook.EMPTY
                        .departure(SnakeSpecies.GRASS_SNAKE, 0, OptionalLong.of(5))
                        .teaches())
                .isFalse();
    }

    private static ExpeditionScore run(String id, int rank, int rooms, int points) {
        return new ExpeditionScore(id, Runs.NOON, SnakeSpecies.GRASS_SNAKE, rank, 1, rooms, points, 1000);
    }

    private static ExpeditionBook with(ExpeditionScore... runs) {
        ExpeditionBook book = ExpeditionBook.EMPTY;
        for (ExpeditionScore run : runs) {
            book = book.entered(run, Map.of());
        }
        return book;
    }
}
