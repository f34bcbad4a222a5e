package snakefx.content;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import snakefx.engine.Game;
import snakefx.replay.Challenge;
import snakefx.replay.Playback;
import snakefx.replay.Recording;
import snakefx.replay.Replay;
import snakefx.replay.RunCode;
import snakefx.testing.AsciiGame;
import snakefx.testing.Mazes;

class GentleSpeedTest {
    @ParameterizedTest
    @ValueSource(strings = {"hard-hat", "feeding-time", "speedway", "mole-king"})
    void theSameKeysGiveTheSameGameTwoSpeedsSlower(String id) {
        Setup usual = Mazes.byId(id).setup();
        Recording run = Mazes.playLikeAPerson(usual, 0);
        Replay replay = run.replay().withSetup(usual.gently());

        Game gentle = Playback.toEnd(replay).game();

        assertThat(replay.newGame().stepMillis())
                .isCloseTo(
                        new Game(usual.withSpeed(Math.max(1, usual.speed() - 2)).rules(), 0).stepMillis(), within(1));
        assertThat(List.of(gentle.status(), gentle.steps(), AsciiGame.drawing(gentle)))
                .containsExactly(run.game().status(), run.game().steps(), AsciiGame.drawing(run.game()));
    }

    @Test
    void aGentleRunIsStillTheMazeHasATableOfItsOwnAndTravelsInACode() {
        Setup gentle = Mazes.PILLARS.setup().gently();

        assertThat(gentle.category().kind().stop()).contains(Mazes.PILLARS);
        assertThat(gentle.category()).isNotEqualTo(Mazes.PILLARS.setup().category());
        assertThat(Challenge.setupIn(RunCode.of(Mazes.playLikeAPerson(gentle, 0).replay(), "")
                        .orElseThrow()))
                .isEqualTo(gentle);
        assertThat(Setup.of(Mode.CLASSIC).gently()).isEqualTo(Setup.of(Mode.CLASSIC));
    }
}
