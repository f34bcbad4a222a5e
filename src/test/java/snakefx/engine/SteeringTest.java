package snakefx.engine;

import static snakefx.testing.AsciiGame.board;
import static snakefx.testing.AsciiGame.play;
import static snakefx.testing.GameAssert.assertThat;

import org.junit.jupiter.api.Test;
import snakefx.engine.state.Status;

class SteeringTest {
    private final Game game = board("""
            ......*
            .......
            .......
            >>@....
            """);

    @Test
    void twoKeysWithinOneStepMakeAUTurn() {
        assertThat(play(game, "UL..")).is(Status.PLAYING).looksLike("""
                ......*
                .......
                .@<....
                ..^....
                """);
    }

    @Test
    void theReverseIsDropped() {
        assertThat(play(game, "L.")).looksLike("""
                ......*
                .......
                .......
                .>>@...
                """);
    }

    @Test
    void aHeldKeyDoesNotDelayTheNextTurn() {
        assertThat(play(game, "RRRRU.")).looksLike("""
                ......*
                .......
                ..@....
                .>^....
                """);
    }

    @Test
    void threeTurnsAreQueuedAndNoMore() {
        assertThat(play(game, "URURUR....")).looksLike("""
                ...@..*
                ...^...
                ...^...
                .......
                """);
    }

    @Test
    void aKeyIsComparedWithTheLastQueuedTurn() {
        assertThat(play(game, "UD..")).looksLike("""
                ......*
                ..@....
                ..^....
                ..^....
                """);
    }
}
