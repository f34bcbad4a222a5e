package snakefx.engine;

import java.util.ArrayDeque;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import snakefx.engine.grid.Cell;
import snakefx.engine.grid.Direction;
import snakefx.engine.grid.Input;
import snakefx.engine.grid.SnakeChoice;
import snakefx.engine.state.GameEvent;
import snakefx.engine.state.Hazard;
import snakefx.engine.state.Item;
import snakefx.engine.state.SnakeView;
import snakefx.engine.twist.Mechanics;
import snakefx.engine.twist.Variable;

/** Plays a game by a twist's {@link Mechanics}. Its one seat chooses a snake, and each key is a move of that snake. */
final class Beats implements Mechanics.Bodies {
    private final GameState state;
    private final Mechanics mechanics;
    private final Variable<List<Input>> queue;
    private final Variable<Integer> chosen;

    Beats(GameState state, Mechanics mechanics) {
        this.state = state;
        this.mechanics = mechanics;
        queue = state.variable(List.of());
        chosen = state.variable(0);
    }

    Mechanics mechanics() {
        return mechanics;
    }

    /** Queues a move or a choice, and returns whether it is one. */
    boolean queue(Input input) {
        boolean isAccepted = input instanceof SnakeChoice choice
                ? state.roster().living().stream().anyMatch(snake -> snake.index() == choice.snake())
                : input instanceof Direction;
        if (isAccepted) {
            queue.update(
                    inputs -> Stream.concat(inputs.stream(), Stream.of(input)).toList());
        }
        return isAccepted;
    }

    /** Returns the snake that the next key is for. */
    Snake chosen() {
        int index = chosen.get();
        for (Input input : queue.get()) {
            index = input instanceof SnakeChoice choice ? choice.snake() : index;
        }
        return livingFrom(index);
    }

    /** Makes the next beat, which begins a move if all is at rest. */
    void next() {
        if (mechanics.isAtRest()) {
            move();
        } else {
            mechanics.settle(this);
        }
        state.twists().forEach(twist -> twist.settle(List.of()));
    }

    /** With no key the snake goes straight on, as in any game. */
    private void move() {
        var inputs = new ArrayDeque<>(queue.get());
        while (inputs.peek() instanceof SnakeChoice choice) {
            chosen.set(choice.snake());
            state.report(new GameEvent.SnakeChosen(0, choice));
            inputs.remove();
        }
        Snake snake = livingFrom(chosen.get());
        Direction way = inputs.poll() instanceof Direction key ? key : snake.heading();
        queue.set(List.copyOf(inputs));
        state.report(new GameEvent.Turned(0, way));
        mechanics.move(snake, way, this);
    }

    @Override
    public void crawl(SnakeView view, Direction way) {
        Snake snake = state.roster().get(view);
        Cell target = snake.head().towards(way, 1);
        Optional<Item> food =
                state.game().itemAt(target).filter(item -> item.type().isFood());
        snake.face(new Move(snake, way, target, Move.Kind.SLIDE, true));
        state.occupancy().addSegment(target);
        if (food.isPresent()) {
            state.bite(snake, food.get());
            snake.growTo(target);
        } else {
            state.occupancy().removeSegment(snake.tail());
            snake.slideTo(target);
        }
    }

    @Override
    public void shift(SnakeView snake, Direction way) {
        state.roster().shift(state.roster().get(snake), way);
    }

    @Override
    public void lose(SnakeView view, Direction way, Hazard cause) {
        Snake snake = state.roster().get(view);
        state.die(snake, cause);
        state.roster().moveDead(snake, snake.shifted(way));
    }

    @Override
    public void withdraw(SnakeView snake) {
        state.roster().withdraw(state.roster().get(snake));
        state.report(new GameEvent.Left(snake.index()));
    }

    /** Once a snake has left, the next one in turn takes its place. */
    private Snake livingFrom(int index) {
        List<Snake> living = state.roster().living();
        return living.stream()
                .filter(snake -> snake.index() >= index)
                .findFirst()
                .orElse(living.isEmpty() ? state.roster().all().get(index) : living.get(0));
    }
}
