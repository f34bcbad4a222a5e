package snakefx.content.goal;

import snakefx.engine.state.GameView;
import snakefx.engine.state.Goal;
import snakefx.engine.state.SnakeView;
import snakefx.engine.state.Verdict;

/** The goal of an ordinary run: the snake wins once it covers all of its room. */
public record FillBoard() implements Goal {
    @Override
    public Verdict judge(GameView game) {
        SnakeView snake = game.player();
        if (!snake.alive()) {
            return Verdict.DEAD;
        }
        return snake.length() >= game.room() ? Verdict.wonBy(snake) : Verdict.PLAYING;
    }
}
