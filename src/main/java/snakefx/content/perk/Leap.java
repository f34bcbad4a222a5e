package snakefx.content.perk;

import java.util.List;
import java.util.Optional;
import snakefx.engine.grid.Cell;
import snakefx.engine.state.GameView;
import snakefx.engine.state.Habit;
import snakefx.engine.state.SnakeView;
import snakefx.engine.twist.Twist;

/** A dash jumps over one cell of body or wall, and the landing dazes the creatures round it. */
record Leap(PerkContext perk) implements Twist {

    static final Perk PERK = Perk.of("leap", 318, Family.DASH, Leap::new);

    private static final int REACH = 3;

    @Override
    public Cell exit(Cell entered) {
        GameView game = perk.game();
        SnakeView snake = perk.snake();
        if (!perk.dash().isDashing(snake)
                || !perk.board().size().contains(entered)
                || !(game.hasWall(entered) || game.hasBody(entered))) {
            return entered;
        }
        return perk.board()
                .directionTo(snake.head(), entered)
                .flatMap(way -> perk.board()
                        .next(entered, way)
                        .filter(landing -> !game.hasBody(landing)
                                && game.obstacleAt(snake, landing, way).isEmpty()))
                .orElse(entered);
    }

    @Override
    public void settle(List<SnakeView> moved) {
        Cell head = perk.snake().head();
        if (!moved.isEmpty()
                && perk.hasJumped()
                && perk.snake().segments().stream()
                        .skip(1)
                        .limit(1)
                        .allMatch(neck -> perk.board().distance(neck.cell(), head) == 2)) {
            perk.fire(head);
            perk.daze(perk.within(REACH, head));
        }
    }

    @Override
    public Optional<Habit> habit() {
        return Optional.of(Habit.LEAP).filter(any -> perk.dash().movesLeft(perk.snake()) > 1);
    }
}
