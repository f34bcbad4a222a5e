package snakefx.bot;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import snakefx.content.MatchSetup;
import snakefx.content.Mode;
import snakefx.content.Setup;
import snakefx.content.goal.Rival;
import snakefx.content.twist.Twists;
import snakefx.engine.Game;
import snakefx.engine.TurnSource;
import snakefx.engine.grid.Size;
import snakefx.engine.state.Status;
import snakefx.replay.Recording;
import snakefx.replay.ReplayIndex;
import snakefx.testing.AsciiGame;

class LargeBoardTest {
    private static final Size LARGEST = new Size(1000, 1000);

    @ParameterizedTest
    @ValueSource(strings = {"poison", "crates"})
    void theAutopilotReachesFoodBeyondItsSearch(String twist) {
        var game = new Game(
                Setup.of(Mode.CLASSIC)
                        .withSize(LARGEST)
                        .withTwists(Set.of(Twists.byId(twist)))
                        .rules(),
                1);

        play(game, List.of(new Autopilot(game)), 2, 4000);

        assertThat(game.applesEaten()).isEqualTo(2);
    }

    @Test
    void theAutopilotsRunOnOddSidesCanBeSoughtIn() throws InterruptedException {
        var run = new Recording(Setup.of(Mode.POCKET).withSize(new Size(999, 999)), 1);
        List<Autopilot> autopilot = List.of(new Autopilot(run.game()));
        while (run.game().status() == Status.PLAYING && run.game().steps() < 4000) {
            run.record(run.game().step(autopilot));
        }

        ReplayIndex index = ReplayIndex.of(run.replay());

        assertThat(index.apples()).hasSizeGreaterThan(2);
        assertThat(index.differences()).isEmpty();
        assertThat(index.seek(4000).positionKey()).isEqualTo(run.game().positionKey());
    }

    @ParameterizedTest
    @EnumSource(names = {"MEDIUM", "HARD"})
    void anOpponentCrossesRockyGroundToAFarApple(Opponent opponent) {
        var random = new Random(1);
        var text = new StringBuilder();
        LARGEST.cells()
                .forEach(cell -> text.append(cell.x() == 0 ? "\n" : "").append(random.nextInt(5) == 0 ? '#' : '.'));
        var game = new Game(
                AsciiGame.setup(text.toString())
                        .withMatch(MatchSetup.against(List.of(Rival.HARD)))
                        .rules(),
                1);

        play(game, List.of(new Bots(game, 1).create(opponent, 0), new Bots(game, 1).create(opponent, 1)), 1, 1500);

        assertThat(game.applesEaten()).isPositive();
    }

    private static void play(Game game, List<TurnSource> sources, int apples, int steps) {
        while (game.status() == Status.PLAYING && game.applesEaten() < apples && game.steps() < steps) {
            game.step(sources);
        }
    }
}
