package snakefx.ui.play;

import java.util.Optional;
import snakefx.engine.GameView;
import snakefx.run.Ending;
import snakefx.run.Session;
import snakefx.text.Phrases;
import snakefx.text.Words;
import snakefx.ui.Navigator;

/** A game that counts for nothing, over the screen that it goes back to. */
public record Trial(Session session) implements Occasion {
    @Override
    public Occasion restart() {
        return new Trial(session.again());
    }

    @Override
    public Optional<Occasion> finish(Navigator navigator) {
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
