package snakefx.content.goal;

import java.util.Optional;
import java.util.OptionalInt;
import snakefx.common.Message;
import snakefx.engine.state.GameView;
import snakefx.engine.state.SnakeView;
import snakefx.engine.state.Verdict;

/** The goal of a level that asks for a number of apples. Filling the board wins too. */
public record EatApples(int count) implements Objective {
    @Override
    public String id() {
        return "eat";
    }

    @Override
    public Optional<Progress> progress(GameView game) {
        return Optional.of(Progress.ofApples(game, count, OptionalInt.empty()));
    }

    @Override
    public Message toDo(Progress progress) {
        return Message.of("goal.eat", Math.max(1, count - progress.count()));
    }

    @Override
    public Message sentence(String group) {
        return Message.of(group + ".eat", count);
    }

    @Override
    public boolean needsFood(GameView game) {
        return game.player().applesEaten() < count;
    }

    @Override
    public Verdict judge(GameView game) {
        SnakeView snake = game.player();
        return snake.alive() && snake.applesEaten() >= count ? Verdict.wonBy(snake) : new FillBoard().judge(game);
    }
}
