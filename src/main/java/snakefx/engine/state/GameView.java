package snakefx.engine.state;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;
import snakefx.engine.grid.Board;
import snakefx.engine.grid.Cell;

/** The read-only face of a game. It shows neither the seed nor the random numbers. */
public interface GameView {
    Board board();

    List<SnakeView> snakes();

    /** Oldest first. */
    List<Cell> apples();

    /** All that lies on the board, the apples too, in reading order. */
    List<Item> items();

    Optional<Item> itemAt(Cell cell);

    List<Overlay> overlays();

    boolean hasBody(Cell cell);

    /** Whether a wall stands on a cell, be it the board's or a thing. */
    boolean hasWall(Cell cell);

    /** Whether a head may pass over a body on this cell. */
    boolean crossable(Cell cell);

    /** Where a head that enters a cell comes out. */
    Cell exit(Cell entered);

    /** Whether no twist is on, so that the board holds no surprise but the next apple. */
    boolean plain();

    /** Whether an apple may appear before another is eaten. */
    boolean applesMayAppear();

    /** A number that stays the same for as long as the things on the board do. */
    long changes();

    /** How many cells the snakes can reach, lasting walls not counted. */
    int room();

    Status status();

    OptionalInt winner();

    int steps();

    /** The run's time: the sum of its steps' lengths. */
    long millis();

    /** How long the next step lasts. */
    int stepMillis();

    /** The first snake, which is the only one unless this is a match. */
    default SnakeView player() {
        return snakes().get(0);
    }

    default boolean has(Item.Kind kind, Cell cell) {
        return itemAt(cell).filter(thing -> thing.kind() == kind).isPresent();
    }

    default Stream<SnakeView> living() {
        return snakes().stream().filter(SnakeView::alive);
    }

    /** By all the snakes together. */
    default int applesEaten() {
        return snakes().stream().mapToInt(SnakeView::applesEaten).sum();
    }
}
