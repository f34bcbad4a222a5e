package snakefx.engine.state;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.stream.Stream;
import snakefx.engine.grid.Board;
import snakefx.engine.grid.Cell;
import snakefx.engine.grid.CellSet;
import snakefx.engine.grid.Direction;

/** A read-only view of a game. It shows neither the seed nor the random numbers. */
public interface GameView {
    Board board();

    List<SnakeView> snakes();

    /**
     * Returns the snake that a single player's next key is for. Only in a puzzle can that be another than the first.
     */
    SnakeView chosen();

    /** Returns the cells of the apples, the oldest first. Later changes to the board leave the list as it is. */
    List<Cell> apples();

    /** Returns every item that is not ground, the apples too, in reading order. */
    List<Item> items();

    Optional<Item> itemAt(Cell cell);

    /** Returns the ground that lies beneath items and bodies, in reading order. */
    List<Item> ground();

    Optional<Item> groundAt(Cell cell);

    /** Returns the overlays in the order of drawing, so those of the first twist come last. */
    List<Overlay> overlays();

    boolean hasBody(Cell cell);

    /** Returns whether a cell has a wall of the board, or an item or ground that is a wall and has no body on it. */
    boolean hasWall(Cell cell);

    /** Returns what would kill a snake that entered a cell in this direction, if no snake were in the way. */
    Optional<Hazard> obstacleAt(SnakeView snake, Cell cell, Direction heading);

    /** Returns whether a head may pass over a body on this cell. */
    boolean isCrossable(Cell cell);

    /** Returns whether a twist chooses a snake's next heading, so that a turn would have to wait. */
    boolean isHeadingForced(SnakeView snake);

    /**
     * Returns a copy in which one snake can try moves. If other players' snakes are in the game, they are taken off the
     * board and only this one's death ends it. Its dash key is let go. The random numbers differ, so the copy does not
     * give away where the next apple falls.
     */
    Simulation simulate(SnakeView snake);

    /** Returns the twists of a kind, in their order. Only the content knows their classes. */
    <T> List<T> twists(Class<T> kind);

    /** Returns whether a twist has rules that a bot can foresee only by trying its moves in a simulation. */
    boolean needsLookahead();

    boolean usesDashKey();

    Goal goal();

    /** Returns the time at which a twist ends the game, if one does. */
    OptionalLong timeLimitMillis();

    /** Returns whether an apple may appear before another is eaten. */
    boolean applesMayAppear();

    /** Returns whether the game goes on, but a twist can tell that its goal can no longer be met. */
    boolean isUnwinnable();

    /** Returns a number that stays the same for as long as the items on the board do. */
    long itemChanges();

    /** Returns how many creatures of each kind have been caught, by the kind's listing. Each hit on a boss counts. */
    Map<String, Integer> catches();

    /** Returns how often each kind of a twist's event has happened, by its id. */
    Map<String, Integer> eventCounts();

    /** Returns what the twists make worth doing now. */
    List<Habit> habits();

    /** Returns how many cells the snakes must cover to fill the board. */
    int room();

    Status status();

    OptionalInt winner();

    int steps();

    /** Returns the run's time, which is the sum of the lengths of its steps. */
    long millis();

    /** Returns how long the next step lasts. */
    int stepMillis();

    /** Returns the first snake, which is the only one outside a match. */
    default SnakeView player() {
        return snakes().get(0);
    }

    default boolean hasTwists() {
        return !twists(Object.class).isEmpty();
    }

    default boolean has(ItemType type, Cell cell) {
        return itemAt(cell).filter(item -> item.is(type)).isPresent();
    }

    default boolean hasGround(ItemType type, Cell cell) {
        return groundAt(cell).filter(ground -> ground.is(type)).isPresent();
    }

    /** Returns whether the cell beside a head has neither an obstacle nor a body. */
    default boolean isClear(SnakeView snake, Direction way) {
        Cell ahead = board().beyond(snake.head(), way);
        return obstacleAt(snake, ahead, way).isEmpty() && !hasBody(ahead);
    }

    /** Returns the cells of the items or the ground of one type, in reading order. */
    default List<Cell> cellsOf(ItemType type) {
        List<Item> layer = type.isGround() ? ground() : items();
        return layer.stream().filter(item -> item.is(type)).map(Item::cell).toList();
    }

    default Stream<Item> itemsAndGround() {
        return Stream.concat(items().stream(), ground().stream());
    }

    /** Returns the floor that the living heads are connected to, on this game's board with further walls. */
    default CellSet reachableByHeads(Collection<Cell> furtherWalls) {
        return board().withWalls(furtherWalls)
                .reachableFrom(living().map(SnakeView::head).toList());
    }

    /** Returns the snakes that are alive and on the board. */
    default Stream<SnakeView> living() {
        return snakes().stream().filter(snake -> snake.alive() && !snake.hasLeft());
    }

    /** Returns how many apples all the snakes together have eaten. */
    default int applesEaten() {
        return snakes().stream().mapToInt(SnakeView::applesEaten).sum();
    }

    default int catchesInAll() {
        return catches().values().stream().mapToInt(Integer::intValue).sum();
    }
}
