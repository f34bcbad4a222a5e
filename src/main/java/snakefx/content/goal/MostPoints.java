package snakefx.content.goal;

import snakefx.engine.state.GameView;
import snakefx.engine.state.Goal;
import snakefx.engine.state.Verdict;

/** The goal of a feast: the most points when the time is up. It does not matter who is alive then. */
public record MostPoints() implements Goal {
    @Override
    public Verdict judge(GameView game) {
        return Verdict.PLAYING;
    }

    @Override
    public Verdict whenTimeIsUp(GameView game) {
        return Verdict.forMostPoints(game.snakes());
    }

    @Override
    public boolean isDeathFinal() {
        return false;
    }
}
