package snakefx.engine.state;

import java.util.List;
import java.util.Optional;
import snakefx.engine.grid.Cell;

/** The snake that another has run into, and whether their heads met. */
public record Crash(SnakeView other, boolean isHeadOn) {
    /** Returns whom a snake has run into, if it died so in the last step. */
    public static Optional<Crash> of(SnakeView snake, GameView game) {
        if (!snake.killedBy().equals(Optional.of(Hazard.OTHER_SNAKE))) {
            return Optional.empty();
        }
        Cell ahead = ahead(snake, game);
        List<SnakeView> others = game.snakes().stream()
                .filter(other -> other.index() != snake.index() && (other.alive() || other.diedAt() == game.steps()))
                .toList();
        return others.stream()
                .filter(other -> !other.alive()
                        && (ahead(other, game).equals(ahead)
                                || (other.head().equals(ahead)
                                        && ahead(other, game).equals(snake.head()))))
                .findFirst()
                .map(other -> new Crash(other, true))
                .or(() -> others.stream()
                        .filter(other -> other.segments().stream()
                                .anyMatch(segment -> segment.cell().equals(ahead)))
                        .findFirst()
                        .map(other -> new Crash(other, false)));
    }

    private static Cell ahead(SnakeView snake, GameView game) {
        return game.board().beyond(snake.head(), snake.heading());
    }
}
