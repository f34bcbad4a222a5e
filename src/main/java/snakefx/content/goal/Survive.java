package snakefx.content.goal;

import snakefx.engine.state.GameView;
import snakefx.engine.state.Verdict;

/** The goal of being alive after some time. Filling the board wins too. */
public record Survive(int seconds) implements Objective {
    @Override
    public String id() {
        return "survive";
    }

    public long millis() {
        return 1000L * seconds;
    }

    @Override
    public boolean needsFood(GameView game) {
        return false;
    }

    @Override
    public Verdict judge(GameView game) {
        return game.player().alive() && game.millis() >= millis()
                ? Verdict.wonBy(game.player())
                : new FillBoard().judge(game);
    }
}
