package snakefx.engine;

import java.util.List;
import java.util.OptionalInt;
import snakefx.engine.state.GameView;
import snakefx.engine.state.SnakeView;
import snakefx.engine.state.Status;

/** How a game stands after a step, and which snake has won it. */
record Verdict(Status status, OptionalInt winner) {
    static final Verdict OPEN = new Verdict(Status.PLAYING, OptionalInt.empty());

    /** One snake wins by filling its room, or by meeting the goal. */
    static Verdict alone(SnakeView snake, int room, OptionalInt goal) {
        if (!snake.alive()) {
            return new Verdict(Status.DEAD, OptionalInt.empty());
        }
        return snake.length() >= room || snake.applesEaten() >= goal.orElse(Integer.MAX_VALUE) ? wonBy(0) : OPEN;
    }

    /** A round goes to the last snake alive, or at one of its limits to the living one with the most points. */
    static Verdict round(GameView game) {
        int best = game.living().mapToInt(SnakeView::score).max().orElse(0);
        if (game.living().count() > 1 && best < Rules.ROUND_POINTS && game.steps() < Rules.ROUND_STEPS) {
            return OPEN;
        }
        List<SnakeView> leaders =
                game.living().filter(snake -> snake.score() == best).toList();
        return leaders.size() == 1
                ? wonBy(game.snakes().indexOf(leaders.get(0)))
                : new Verdict(Status.DRAWN, OptionalInt.empty());
    }

    private static Verdict wonBy(int snake) {
        return new Verdict(Status.WON, OptionalInt.of(snake));
    }
}
