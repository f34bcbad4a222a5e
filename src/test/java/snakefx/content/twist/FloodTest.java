package snakefx.content.twist;

import static snakefx.testing.AsciiGame.board;
import static snakefx.testing.AsciiGame.play;
import static snakefx.testing.GameAssert.assertThat;

import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import snakefx.engine.Game;
import snakefx.engine.state.Status;

class FloodTest {
    private static final String POND = """
            *.....
            .>@...
            ......
            ......
            ......
            """;

    /** Eight steps that lead round and back to the start. */
    private static final String LAP = "R..D.L...U.R.";

    @Test
    void theRingIsMarkedForTenStepsAndThenTakenAndItsAppleMovesToDryFloor() {
        Game game = play(board(Flood.TYPE, POND), LAP.repeat(4) + "R..D.L...U.");
        Assertions.assertThat(game.overlays()).isEmpty();
        Assertions.assertThat(play(game, "R.").overlays()).hasSize(18);
        Assertions.assertThat(play(game, LAP + ".").ground()).isEmpty();

        assertThat(play(game, ".")).is(Status.PLAYING);
        Assertions.assertThat(game.ground()).hasSize(18).allMatch(water -> game.hasWall(water.cell()));
        Assertions.assertThat(game.apples()).singleElement().matches(cell -> !game.hasWall(cell));
        Assertions.assertThat(game.room()).isEqualTo(30);
        assertThat(play(game, ".")).diedOf(Flood.DROWNED);
    }

    @Test
    void aHeadInTheRingDrownsAndABodyComesToNoHarm() {
        assertThat(play(board(Flood.TYPE, POND), LAP.repeat(6) + "U.R.")).diedOf(Flood.DROWNED);
        assertThat(play(board(Flood.TYPE, POND), LAP.repeat(5) + "R..D.L..U.U.R.R.D."))
                .is(Status.PLAYING);
    }

    @Test
    void anAppleHoldsTheWaterBackByFiveSteps() {
        Game game = board(Flood.TYPE, POND.replace(">@.", ">@*"));

        Assertions.assertThat(play(game, LAP.repeat(6) + "R..D.L...").ground()).isEmpty();
        Assertions.assertThat(play(game, "U.").ground()).isNotEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"E....*", "D....*", "x....*"})
    void noExitDoorOrMarkedTargetGoesUnder(String topRow) {
        Game game = play(board(Flood.TYPE, POND.replace("*.....", topRow)), LAP.repeat(15));

        assertThat(game).is(Status.PLAYING);
        Assertions.assertThat(game.ground()).noneMatch(ground -> ground.is(Flood.WATER));
    }

    @Test
    void waterNeverPartsTheDryFloor() {
        Game game = board(Flood.TYPE, "*........\n.>@..#...\n.....#...\n.....#...\n.........");

        Assertions.assertThat(play(game, LAP.repeat(15)).ground()).isEmpty();
    }
}
