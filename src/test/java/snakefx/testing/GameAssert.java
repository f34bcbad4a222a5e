package snakefx.testing;

import org.assertj.core.api.Assertions;
import snakefx.engine.state.GameView;
import snakefx.engine.state.Hazard;
import snakefx.engine.state.Status;

/** Assertions that read like the rules. */
public record GameAssert(GameView game) {
    public static GameAssert assertThat(GameView game) {
        return new GameAssert(game);
    }

    public GameAssert looksLike(String drawing) {
        Assertions.assertThat(AsciiGame.drawing(game)).isEqualTo(drawing);
        return this;
    }

    public GameAssert is(Status status) {
        Assertions.assertThat(game.status()).isEqualTo(status);
        return this;
    }

    public GameAssert diedOf(Hazard hazard) {
        Assertions.assertThat(game.player().killedBy()).contains(hazard);
        return is(Status.DEAD);
    }
}
