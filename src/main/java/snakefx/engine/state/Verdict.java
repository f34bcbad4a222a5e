package snakefx.engine.state;

import java.util.List;
import java.util.OptionalInt;

/** The status of a game after a step, and the snake that has won it, if any. */
public record Verdict(Status status, OptionalInt winner) {
    public static final Verdict PLAYING = new Verdict(Status.PLAYING, OptionalInt.empty());
    public static final Verdict DEAD = new Verdict(Status.DEAD, OptionalInt.empty());
    public static final Verdict DRAWN = new Verdict(Status.DRAWN, OptionalInt.empty());

    public static final Verdict TIMED_OUT = new Verdict(Status.TIMED_OUT, OptionalInt.empty());
    public static final Verdict LOST = new Verdict(Status.LOST, OptionalInt.empty());

    public static Verdict wonBy(SnakeView snake) {
        return new Verdict(Status.WON, OptionalInt.of(snake.index()));
    }

    /** Returns a win for the one of these snakes that has the most points, or else a draw. */
    public static Verdict forMostPoints(List<SnakeView> snakes) {
        int best = snakes.stream().mapToInt(SnakeView::score).max().orElse(0);
        List<SnakeView> leaders =
                snakes.stream().filter(snake -> snake.score() == best).toList();
        return leaders.size() == 1 ? wonBy(leaders.get(0)) : DRAWN;
    }
}
