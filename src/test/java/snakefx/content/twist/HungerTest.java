package snakefx.content.twist;

import static snakefx.testing.AsciiGame.board;
import static snakefx.testing.AsciiGame.play;
import static snakefx.testing.GameAssert.assertThat;

import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;
import snakefx.engine.Game;
import snakefx.engine.state.Overlay;
import snakefx.engine.state.Status;

class HungerTest {
    /** The width and the height add up to 10. */
    private static final String RING = "; edges: wrap\n>>@...\n......\n......\n*.....";

    @Test
    void aSnakeLosesACellAfterWidthPlusHeightStepsAndThenEveryFifthAndStarvesInTheEnd() {
        Game game = board(Hunger.TYPE, RING);

        Assertions.assertThat(play(game, ".".repeat(9)).player().length()).isEqualTo(3);
        Assertions.assertThat(play(game, ".").player().length()).isEqualTo(2);
        Assertions.assertThat(play(game, "....").player().length()).isEqualTo(2);
        assertThat(play(game, ".".repeat(5))).is(Status.PLAYING).looksLike("...@..\n......\n......\n*.....\n");
        assertThat(play(game, ".")).diedOf(Hunger.STARVED);
    }

    @Test
    void anAppleFillsTheBarAgain() {
        Game game = play(board(Hunger.TYPE, RING), ".".repeat(4) + "D..");
        Assertions.assertThat(game.overlays()).extracting(Overlay::type).containsExactly(Hunger.BARS.get(2));

        Assertions.assertThat(play(game, ".").overlays())
                .extracting(Overlay::type)
                .containsExactly(Hunger.BARS.get(5));
    }
}
