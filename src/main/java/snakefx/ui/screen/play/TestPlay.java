package snakefx.ui.screen.play;

import java.util.Optional;
import snakefx.engine.state.GameView;
import snakefx.replay.Ending;
import snakefx.session.GameSession;
import snakefx.text.Phrases;
import snakefx.text.Words;
import snakefx.ui.screen.Navigator;

/** A game that counts for nothing, over the screen that it goes back to. */
public record TestPlay(GameSession session) implements PlayFlow {
    @Override
    public PlayFlow restart() {
        return new TestPlay(session.again());
    }

    @Override
    public Optional<PlayFlow> finish(Navigator navigator) {
        GameView game = session.game();
        navigator.back();
        navigator.announce(Words.format(
                "trial.over",
                Words.get("ending", Ending.of(game)),
                game.player().score(),
                Phrases.time(game.millis())));
        return Optional.empty();
    }
}
