package snakefx.content.perk;

import static org.assertj.core.api.Assertions.assertThat;
import static snakefx.content.perk.PerkBoards.cells;
import static snakefx.content.perk.PerkBoards.circle;
import static snakefx.content.perk.PerkBoards.dazed;
import static snakefx.content.perk.PerkBoards.fired;
import static snakefx.content.perk.PerkBoards.with;
import static snakefx.testing.AsciiGame.drawing;
import static snakefx.testing.AsciiGame.pieces;
import static snakefx.testing.AsciiGame.play;
import static snakefx.testing.AsciiGame.signs;

import java.util.Map;
import org.junit.jupiter.api.Test;
import snakefx.engine.Game;
import snakefx.engine.grid.Cell;
import snakefx.engine.state.Hazard;
import snakefx.engine.state.Status;

class DashPerksTest {

    private static final String TRACK = ".".repeat(30) + "\n.";

    @Test
    void aRamBitesAGuardedSideOnlyInADash() {
        Game dashing = play(with("ram", ">@.s.\n."), "[.");
        Game walking = play(with("ram", ">@.s.\n."), "..");

        assertThat(dashing.catches()).isEqualTo(Map.of("scorpion", 1));
        assertThat(dashing.player().head()).isEqualTo(new Cell(3, 0));
        assertThat(walking.catches()).isEmpty();
    }

    @Test
    void aRamNeedsAMoveLeftInTheDash() {
        Game game = with("ram", ">@" + ".".repeat(18) + "\n" + "#".repeat(18) + "h#");

        play(game, "[" + ".".repeat(9) + "D.");

        assertThat(game.player().head()).isEqualTo(new Cell(18, 0));
        assertThat(game.catches()).isEmpty();
    }

    @Test
    void aLeapJumpsOneWallAndDazesWithinThreeCellsOfTheLanding() {
        Game game = play(with("leap", ">@.#...ss\n........."), "[.");

        assertThat(game.player().head()).isEqualTo(new Cell(4, 0));
        assertThat(dazed(game)).containsExactly(new Cell(7, 0));
    }

    @Test
    void aLeapJumpsTheSnakesOwnBody() {
        Game game = play(with("leap", """
                .....
                .....
                >>>v.
                ..@<.
                """), "[U.");

        assertThat(game.player().head()).isEqualTo(new Cell(2, 0));
        assertThat(game.status()).isEqualTo(Status.PLAYING);
    }

    @Test
    void aLeapNeedsADashAndClearsNoSecondWall() {
        assertThat(play(with("leap", ">@#..\n....."), ".").player().killedBy()).contains(Hazard.WALL);
        assertThat(play(with("leap", ">@##.\n....."), "[.").player().killedBy()).contains(Hazard.WALL);
    }

    @Test
    void aHotTrailCatchesTheCreaturesBesideADashAndNoFarOnes() {
        Game game = play(with("hot-trail", ">@....\n..s...\n\n\n\n\n..s..."), "[.");

        assertThat(pieces(game, "scorpion")).containsExactly(new Cell(2, 6));
        assertThat(cells(game)).isEqualTo(3);
    }

    @Test
    void aWalkLeavesNoHotTrail() {
        assertThat(play(with("hot-trail", ">@....\n..s..."), "..").catches()).isEmpty();
    }

    @Test
    void aHotTrailBurnsOnAfterTheDashAndThenGoesOut() {
        Game game = play(with("hot-trail", ">@" + TRACK), "[.]..");
        assertThat(signs(game, "flame")).containsOnly(new Cell(2, 0), new Cell(3, 0));

        assertThat(signs(circle(game, 100), "flame")).isEmpty();
    }

    @Test
    void aSlipstreamCountsAnAppleInADashTwice() {
        assertThat(cells(play(with("slipstream", ">@*" + TRACK), "[."))).isEqualTo(2 + 2);
        assertThat(cells(play(with("slipstream", ">@.u" + TRACK), "[."))).isEqualTo(2 + 1);
        assertThat(play(with("slipstream", ">@*" + TRACK), "[.").player().score())
                .isEqualTo(2);
        assertThat(cells(play(with("slipstream", ">@*" + TRACK), "."))).isEqualTo(2 + 1);
    }

    @Test
    void calmDoublesTheLengthOfAStepForAsLongAsTheDashLasts() {
        Game game = with("calm", ">@" + TRACK);
        int usual = game.stepMillis();

        assertThat(play(game, "[..").stepMillis()).isEqualTo(2 * usual);
        assertThat(play(game, "].").stepMillis()).isEqualTo(usual);
        assertThat(game.player().head()).isEqualTo(new Cell(1 + 4 + 1, 0));
        assertThat(fired(game, "calm")).isEqualTo(1);
    }

    @Test
    void aTurnaboutSwapsHeadAndTailAndEmptiesTheDash() {
        Game game = play(with("turnabout", "....>>@#\n........"), "[.");
        assertThat(drawing(game)).isEqualTo("....@<<#\n........\n");

        assertThat(play(game, ".").player().head()).isEqualTo(new Cell(3, 0));
    }

    @Test
    void aTurnaboutNeedsTheDashKeyAndFourMovesLeft() {
        assertThat(play(with("turnabout", ">@#\n..."), ".").status()).isEqualTo(Status.DEAD);
        assertThat(play(with("turnabout", ">@........#\n."), "[.....").status()).isEqualTo(Status.PLAYING);
        assertThat(play(with("turnabout", ">@..........#\n."), "[......").status())
                .isEqualTo(Status.DEAD);
    }

    @Test
    void aTurnaboutActsBeforeAHardHat() {
        Game game = play(with("hard-hat turnabout", "..>@#\n....."), "[.");

        assertThat(game.eventCounts()).containsEntry("turnabout", 1).doesNotContainKey("hard-hat");
    }
}
