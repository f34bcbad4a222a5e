package snakefx.content.goal;

import snakefx.engine.state.GameView;
import snakefx.engine.state.Goal;
import snakefx.engine.state.SnakeView;
import snakefx.engine.state.Verdict;

/** The goal of a level that asks for a number of apples. Filling the board wins too. */
public record EatApples(int count) implements Goal {
    @Override
    public Verdict judge(GameView game) {
        SnakeView snake = game.player();
        return snake.alive() && snake.applesEaten() >= count ? Verdict.wonBy(snake) : new FillBoard().judge(game);
    }
}
