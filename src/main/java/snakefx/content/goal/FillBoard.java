package snakefx.content.goal;

import java.util.Optional;
import snakefx.engine.state.GameView;
import snakefx.engine.state.SnakeView;
import snakefx.engine.state.Verdict;

/** The goal of an ordinary run: the player wins once their snakes cover all of the room. */
public record FillBoard() implements Objective {
    @Override
    public String id() {
        return "fill";
    }

    @Override
    public Verdict judge(GameView game) {
        SnakeView snake = game.player();
        if (!snake.alive()) {
            return Verdict.DEAD;
        }
        int covered = 0;
        for (SnakeView each : game.snakes()) {
            covered += each.owner() == snake.index() ? each.length() : 0;
        }
        return covered >= game.room() ? Verdict.wonBy(snake) : Verdict.PLAYING;
    }

    @Override
    public Optional<Progress> progress(GameView game) {
        return Optional.empty();
    }
}
