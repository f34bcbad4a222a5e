package snakefx.engine;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import snakefx.engine.grid.Cell;
import snakefx.engine.state.GameEvent;
import snakefx.engine.state.GameView;
import snakefx.engine.state.Item;
import snakefx.engine.state.Rng;

/** All that a {@link Twist} may do to its game. */
public final class TwistContext {
    private final GameView game;
    private final long seed;
    private final Occupancy field;
    private final List<Snake> snakes;
    private List<GameEvent> events = new ArrayList<>();
    private int lingering = 1;

    TwistContext(GameView game, long seed, Occupancy field, List<Snake> snakes) {
        this.game = game;
        this.seed = seed;
        this.field = field;
        this.snakes = snakes;
    }

    public GameView game() {
        return game;
    }

    /** Random numbers that no other purpose draws on. */
    public Rng stream(String purpose) {
        return Rng.stream(seed, purpose, 0);
    }

    /** Whether a cell is floor that a snake can reach, with neither a body nor a thing on it. */
    public boolean free(Cell cell) {
        return field.free(cell);
    }

    /** Draws evenly from the free cells that fit. */
    public Optional<Cell> drawFree(Rng rng, Predicate<Cell> fits) {
        return field.drawFree(rng, fits);
    }

    /** The moves from a cell to the nearest living head, walls aside. */
    public int distanceToHeads(Cell cell) {
        return game.living()
                .mapToInt(snake -> game.board().distance(cell, snake.head()))
                .min()
                .orElse(Integer.MAX_VALUE);
    }

    /** Puts a thing in place of whatever lay on its cell. */
    public void put(Item thing) {
        if (thing.kind() == Item.Kind.APPLE && !field.hasApple(thing.cell())) {
            emit(new GameEvent.AppleAppeared(thing.cell()));
        }
        field.put(thing);
    }

    /** Takes what lies on {@code from} to a free cell, as {@code moved}. */
    public void move(Cell from, Item moved) {
        field.move(from, moved);
        emit(new GameEvent.Flew(from, moved.cell()));
    }

    public void remove(Cell cell) {
        field.remove(cell);
    }

    public void reward(int snake, int points) {
        snakes.get(snake).score(points);
        emit(new GameEvent.Rewarded(snake, points));
    }

    /** Head and tail change places, and the queued turns are forgotten. */
    public void turnRound(int snake) {
        snakes.get(snake).turnRound();
    }

    /** Makes the next step last some times as long. Of several wishes, the longest counts. */
    public void slowNextStep(int times) {
        lingering = Math.max(lingering, times);
    }

    public void emit(GameEvent event) {
        events.add(event);
    }

    int lingering() {
        return lingering;
    }

    /** Returns the list that the step's events will go to. */
    List<GameEvent> beginStep() {
        lingering = 1;
        events = new ArrayList<>();
        return events;
    }
}
