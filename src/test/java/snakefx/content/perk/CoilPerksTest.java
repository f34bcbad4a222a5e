package snakefx.content.perk;

import static org.assertj.core.api.Assertions.assertThat;
import static snakefx.content.perk.PerkBoards.cells;
import static snakefx.content.perk.PerkBoards.circle;
import static snakefx.content.perk.PerkBoards.dazed;
import static snakefx.content.perk.PerkBoards.fired;
import static snakefx.content.perk.PerkBoards.with;
import static snakefx.testing.AsciiGame.pieces;
import static snakefx.testing.AsciiGame.play;

import java.util.ArrayList;
import java.util.Map;
import org.junit.jupiter.api.Test;
import snakefx.engine.Game;
import snakefx.engine.grid.Cell;
import snakefx.engine.state.Status;

class CoilPerksTest {

    @Test
    void aLooseCoilCatchesAcrossAGapOfOneCellForTwoCells() {
        Game game = play(with("loose-coil", """
                ; twists: coil
                .......
                .>>>v..
                ...sv..
                ....@..
                .......
                """), "L.");
        assertThat(game.catches()).isEmpty();

        play(game, ".");

        assertThat(game.catches()).isEqualTo(Map.of("scorpion", 1));
        assertThat(game.player().head()).isEqualTo(new Cell(2, 3));
        assertThat(cells(game)).isEqualTo(6 + 2);
        assertThat(fired(game, "loose-coil")).isEqualTo(1);
    }

    @Test
    void aLooseCoilDoesNotCloseAcrossAGapOfTwoCells() {
        Game game = play(with("loose-coil", """
                ; twists: coil
                ........
                .>>>>v..
                ....sv..
                .....v..
                .....@..
                ........
                ........
                """), "L...");

        assertThat(game.player().head()).isEqualTo(new Cell(2, 4));
        assertThat(game.catches()).isEmpty();
    }

    @Test
    void aSqueezeDazesTheCreaturesWithinSixCellsOfACatch() {
        Game game = play(with("squeeze", ">@u.....ss\n."), ".");

        assertThat(dazed(game)).containsExactly(new Cell(8, 0));
        assertThat(game.catches()).isEqualTo(Map.of("mouse", 1));
    }

    @Test
    void aSeedbedGrowsAnAppleInAnEmptyCoil() {
        Game game = play(with("seedbed", """
                ; twists: coil
                ......
                >>>v..
                ...v..
                .@<<..
                ......
                """), "U.");

        assertThat(game.apples()).containsExactly(new Cell(2, 2));
    }

    @Test
    void aSeedbedHasThreeSeeds() {
        Game game = with("seedbed", "; twists: coil\n" + ".".repeat(40) + "\n>>>>>>>@\n\n\n\n\n.");
        var apples = new ArrayList<Integer>();

        for (int i = 0; i < 4; i++) {
            play(game, "R.....D..L..U.L.D..R.....U...");
            apples.add(fired(game, "seedbed"));
        }

        assertThat(game.status()).isEqualTo(Status.PLAYING);
        assertThat(apples).containsExactly(1, 2, 3, 3);
    }

    @Test
    void aSeedbedGrowsNothingInACoilThatCatches() {
        Game game = play(with("seedbed", """
                ; twists: coil
                .......
                >>>>v..
                ...sv..
                ...@<..
                .......
                .......
                """), ".U.");

        assertThat(game.catches()).isEqualTo(Map.of("scorpion", 1));
        assertThat(game.apples()).isEmpty();
    }

    @Test
    void anOuroborosCatchesAllInARingThatIsTooLargeForACoilAndDazesTheRest() {
        Game game = play(with("ouroboros", """
                ; twists: coil
                ............
                .>>>>>>>v...
                .^......v...
                .^.s..s.v...
                .^......v.s.
                .^.@<<<<<...
                ............
                """), ".");

        assertThat(game.catches()).isEqualTo(Map.of("scorpion", 2));
        assertThat(cells(game)).isEqualTo(21 + 4);
        assertThat(dazed(game)).containsExactly(new Cell(10, 4));
    }

    @Test
    void anOuroborosCatchesTheInsideOfARingThatHoldsMostOfTheRoom() {
        Game game = play(with("ouroboros", """
                ; twists: coil
                >>>>>>>v.
                ^......v.
                ^......v.
                ^..s...vs
                ^......v.
                ^.@<<<<<.
                """), ".");

        assertThat(pieces(game, "scorpion")).containsExactly(new Cell(8, 3));
        assertThat(dazed(game)).containsExactly(new Cell(8, 3));
    }

    @Test
    void anOuroborosRestsForSixtySteps() {
        Game game = with("ouroboros", "; twists: coil\n>@" + ".".repeat(25) + "s\n.");

        assertThat(dazed(circle(game, 1))).containsExactly(new Cell(27, 0));
        assertThat(dazed(circle(game, 59))).isEmpty();
        assertThat(dazed(circle(game, 1))).containsExactly(new Cell(27, 0));
    }

    @Test
    void aCrusherLaysTwoBouldersInARoom() {
        Game game = with("crusher", "; twists: coil\n>@" + "\n............".repeat(8));

        assertThat(pieces(game, "boulder")).hasSize(2);
    }

    @Test
    void aCrushedBoulderGivesAnAppleAndItsSplintersCatchTheCreatureInLine() {
        Game game = with("crusher", """
                ; twists: coil
                >>>>>>>@.....#######
                ##########.........s
                ##########...#######
                """);
        play(game, ".....D..L..");
        assertThat(pieces(game, "boulder")).containsExactly(new Cell(11, 1));
        assertThat(game.catches()).isEmpty();

        play(game, "U.");

        assertThat(pieces(game, "boulder")).isEmpty();
        assertThat(game.applesEaten()).isEqualTo(1);
        assertThat(game.catches()).isEqualTo(Map.of("scorpion", 1));
        assertThat(cells(game)).isEqualTo(8 + 2);
    }

    @Test
    void aLassoFillsTheDashWithACatch() {
        Game game = play(with("lasso", ">@.u" + ".".repeat(30) + "\n."), "[" + ".".repeat(12));

        assertThat(fired(game, "lasso")).isEqualTo(1);
        assertThat(game.player().head()).isEqualTo(new Cell(1 + 12 + 1 + 8, 0));
    }

    @Test
    void aLassoDoesNotFireWhileTheDashIsFull() {
        Game game = play(with("lasso", ">@u.\n."), ".");

        assertThat(game.catchesInAll()).isEqualTo(1);
        assertThat(fired(game, "lasso")).isZero();
    }
}
