package snakefx.content.perk;

import static org.assertj.core.api.Assertions.assertThat;
import static snakefx.content.perk.PerkBoards.cells;
import static snakefx.content.perk.PerkBoards.dazed;
import static snakefx.content.perk.PerkBoards.fired;
import static snakefx.content.perk.PerkBoards.with;
import static snakefx.testing.AsciiGame.drawing;
import static snakefx.testing.AsciiGame.pieces;
import static snakefx.testing.AsciiGame.play;

import java.util.ArrayList;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import snakefx.engine.Game;
import snakefx.engine.grid.Cell;

class FangPerksTest {

    @Test
    void aLongTongueEatsTheAppleAheadOfTheHead() {
        Game game = play(with("long-tongue", ">@.*.*\n."), ".");

        assertThat(drawing(game)).isEqualTo(".>@..*\n......\n");
        assertThat(cells(game)).isEqualTo(3);
    }

    @Test
    void aLongTongueBitesOnlyAnOpenSide() {
        assertThat(play(with("long-tongue", ">@.s\n."), ".").catches()).isEmpty();
        assertThat(play(with("long-tongue", "v.\n@.\n..\ns."), ".").catches()).isEqualTo(Map.of("scorpion", 1));
    }

    @Test
    void aSpitShootsOnlyTheFirstCreatureInLine() {
        Game game = play(with("spit", ">@....s.s\n."), "..");

        assertThat(pieces(game, "scorpion")).containsExactly(new Cell(8, 0));
        assertThat(cells(game)).isEqualTo(3);
    }

    @Test
    void anAppleLoadsTheSpitAgain() {
        Game game = play(with("spit", ">@.*..s.s.s\n."), "....");

        assertThat(pieces(game, "scorpion")).containsExactly(new Cell(10, 0));
    }

    @Test
    void aSpitFliesNineCellsAndNotThroughAWall() {
        assertThat(play(with("spit", ">@.........s\n."), ".").catchesInAll()).isEqualTo(1);
        assertThat(play(with("spit", ">@..........s\n."), ".").catchesInAll()).isZero();
        assertThat(play(with("spit", ">@..#s\n."), ".").catchesInAll()).isZero();
    }

    @Test
    void aCrackerBitesThroughAGuardOnceInARoom() {
        Game game = play(with("cracker", ">@ss\n."), "..");

        assertThat(pieces(game, "scorpion")).containsExactly(new Cell(3, 0));
        assertThat(game.player().head()).isEqualTo(new Cell(2, 0));
        assertThat(fired(game, "cracker")).isEqualTo(1);
    }

    @Test
    void aCrackerIsNotSpentOnAnOpenSideOrWhileAnotherPerkBitesThrough() {
        Game open = play(with("cracker", ">@us\n."), "..");
        Game lean = play(with("cracker lean", ">@s.\n."), ".");

        assertThat(open.catches()).isEqualTo(Map.of("mouse", 1, "scorpion", 1));
        assertThat(lean.eventCounts()).containsEntry("lean", 1).doesNotContainKey("cracker");
    }

    @Test
    void aCrackerBitesABossThatIsOnItsGuard() {
        Game game = play(with("cracker", ">@c...\n......"), ".");

        assertThat(game.catches()).isEqualTo(Map.of("mole-king", 1));
        assertThat(game.player().head()).isEqualTo(new Cell(2, 0));
    }

    @Test
    void venomTakesOnlyTheNearestOtherCreature() {
        Game game = play(with("venom", ">@u.ss\n."), ".");

        assertThat(pieces(game, "scorpion")).containsExactly(new Cell(5, 0));
        assertThat(cells(game)).isEqualTo(2 + 2);
    }

    @Test
    void venomSparesAFarCreature() {
        Game game = play(with("venom", ">@u" + ".".repeat(25) + "s\n."), ".");

        assertThat(game.catches()).isEqualTo(Map.of("mouse", 1));
    }

    @Test
    void venomFollowsNoCatchButABite() {
        Game game = play(with("spit venom", ">@..s\n....s"), ".");

        assertThat(pieces(game, "scorpion")).containsExactly(new Cell(4, 1));
    }

    @Test
    void eachBiteOfAFrenzyGivesACellMoreUpToTwoMore() {
        Game game = with("frenzy", ">@uuuuu#\n########");
        var lengths = new ArrayList<Integer>();

        for (int i = 0; i < 5; i++) {
            lengths.add(cells(play(game, ".")));
        }

        assertThat(lengths).containsExactly(3, 5, 8, 11, 14);
    }

    @ParameterizedTest
    @CsvSource({"8, 5", "9, 4"})
    void aFrenzyEndsAfterEightStepsWithoutABite(int steps, int length) {
        Game game = with("frenzy", ">@u" + ".".repeat(steps - 2) + ".#\n" + "#".repeat(steps + 1) + "u#");

        play(game, ".".repeat(steps) + "D.");

        assertThat(game.catchesInAll()).isEqualTo(2);
        assertThat(cells(game)).isEqualTo(length);
    }

    @Test
    void aStareDazesTheCreatureAheadSoThatItsGuardedSideIsOpen() {
        Game game = play(with("stare", ">@.s.\n..s.."), ".");
        assertThat(dazed(game)).containsExactly(new Cell(3, 0));

        assertThat(play(game, ".").catches()).isEqualTo(Map.of("scorpion", 1));
    }

    @Test
    void aStareReachesNeitherFarNorThroughAWall() {
        assertThat(dazed(play(with("stare", ">@" + ".".repeat(20) + "s\n."), ".")))
                .isEmpty();
        assertThat(dazed(play(with("stare", ">@.#s\n."), "."))).isEmpty();
    }
}
