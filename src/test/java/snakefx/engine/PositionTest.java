package snakefx.engine;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import snakefx.content.Mode;
import snakefx.content.Setup;
import snakefx.engine.state.Simulation;
import snakefx.testing.AsciiGame;

class PositionTest {
    private static final String OPEN = """
    ......*
    .......
    .......
    >@.....
    """;

    @Test
    void twoWaysToOnePositionGiveOneKey() {
        Game around = AsciiGame.play(AsciiGame.board(OPEN), ".U.L.D.R.");
        Game direct = AsciiGame.play(AsciiGame.board(OPEN), ".");

        assertThat(around.steps()).isNotEqualTo(direct.steps());
        assertThat(around.positionKey()).isEqualTo(direct.positionKey()).hasSameHashCodeAs(direct.positionKey());
    }

    @Test
    void aQueuedTurnOrATwistsOwnStateMakesAnotherPosition() {
        Game queued = AsciiGame.play(AsciiGame.board(OPEN), "U");
        Game dimmer = AsciiGame.play(AsciiGame.board("; twists: light\n" + OPEN), ".U.L.D.R.");
        Game brighter = AsciiGame.play(AsciiGame.board("; twists: light\n" + OPEN), ".");

        assertThat(queued.positionKey()).isNotEqualTo(AsciiGame.board(OPEN).positionKey());
        assertThat(dimmer.positionKey()).isNotEqualTo(brighter.positionKey());
    }

    @Test
    void aSimulationDoesNotShowWhereTheNextAppleFalls() {
        var game = new Game(Setup.of(Mode.CLASSIC).rules(), 1);
        Simulation simulation = game.simulate(game.player());

        for (int step = 0; step < 8; step++) {
            game.step();
            simulation.step();
        }

        assertThat(simulation.player().score()).isEqualTo(1);
        assertThat(simulation.apples()).isNotEqualTo(game.apples());
    }
}
