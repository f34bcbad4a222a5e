package snakefx.engine.twist;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import snakefx.engine.grid.Cell;
import snakefx.engine.grid.CellSet;
import snakefx.engine.state.EventType;
import snakefx.engine.state.GameView;
import snakefx.engine.state.Hazard;
import snakefx.engine.state.Item;
import snakefx.engine.state.ItemType;
import snakefx.engine.state.Rng;
import snakefx.engine.state.Segment;
import snakefx.engine.state.SnakeView;
import snakefx.engine.state.Start;

/** Everything that a {@link Twist} may do to its game. The board is not laid out yet while twists are constructed. */
public interface TwistContext {
    GameView game();

    /** Creates a variable that is copied with the game. Only a twist's constructor may call this. */
    <T> Variable<T> variable(T initial);

    /** Creates a stream of random numbers that no other purpose shares. Only a twist's constructor may call this. */
    Rng random(String purpose);

    /** Returns the game's twists of a kind, in their order, so that one twist can work with another. */
    default <T> List<T> twists(Class<T> kind) {
        return game().twists(kind);
    }

    /** Returns the items and the ground that the level placed. */
    List<Item> levelItems();

    /** Returns the starts that the level or the mode gave, before any twist changed them. */
    List<Start> levelStarts();

    /** Returns whether any twist {@link Twist#reserves reserves} a cell. */
    boolean isReserved(Cell cell);

    /**
     * Returns whether a cell is floor that a snake can reach, with no body, item or ground on it, and is not reserved.
     */
    boolean isFree(Cell cell);

    /** Draws evenly from the free cells that fit. On a huge board it may find none if very few fit. */
    Optional<Cell> drawFree(Rng rng, Predicate<Cell> fits);

    /** Draws evenly from those of a few cells that are free and fit. It finds one on a board of any size. */
    Optional<Cell> drawFreeAmong(Rng rng, CellSet cells, Predicate<Cell> fits);

    /** Puts an item or ground in place of the one that its cell had. */
    void put(Item item);

    /** Puts a new apple on a cell, and tells every twist of it. */
    void layApple(Cell cell);

    /** Takes the item on {@code from} to a cell that has none, as {@code moved}. */
    void move(Cell from, Item moved);

    /** Tells the front ends that the item which was just put on a cell has come from another. */
    void showMove(Cell from, Cell to);

    /**
     * Takes an item off the board. An apple that a level's goal needs falls again elsewhere, as it does after {@link
     * #put}.
     */
    void remove(Cell cell);

    /** Takes an item off the board for good, even if the goal is then met without it. */
    void discard(Cell cell);

    void removeGround(Cell cell);

    /** Changes a snake's score, which never falls below 0. */
    void addPoints(SnakeView snake, int points);

    /** Swaps a snake's head and tail, and drops its queued turns. */
    void reverse(SnakeView snake);

    /** Cuts a snake's tail off, so that at most {@code length} cells are left. The head always stays. */
    void shorten(SnakeView snake, int length);

    /** Shortens a snake, and tells the twists which cells it has lost. */
    void cut(SnakeView snake, int length);

    /**
     * Tells the twists that a snake has closed a ring round some cells, and returns whether any of them caught
     * something.
     */
    boolean enclose(SnakeView snake, List<Cell> cells);

    /** Kills a snake outside its move, unless a twist {@link Twist#preventsDeath prevents that}. */
    void kill(SnakeView snake, Hazard cause);

    /** Returns whether a twist {@link Twist#shields shields} a snake, which no other twist may then hurt. */
    boolean isShielded(SnakeView snake);

    /**
     * Lets a snake take an item that its head is not on, for a multiple of the item's points. A creature also gives
     * that multiple of its cells.
     */
    void feed(SnakeView snake, Item item, int factor);

    /** Lets a snake take an item that its head is not on, as if it were. */
    void bite(SnakeView snake, Item item);

    /** Lets a snake grow by some cells, one in each move. */
    void grow(SnakeView snake, int cells);

    /** Gives a snake a second move in this step. A twist calls this as it {@link Twist#settle settles} the first. */
    void moveAgain(SnakeView snake);

    /** Brings a dead snake back with a new body, head first. It keeps its score. */
    void revive(SnakeView snake, List<Segment> body);

    /** Lays a dead snake's body elsewhere, head first. It stays dead, and blocks nothing. */
    void moveDeadSnake(SnakeView snake, List<Segment> body);

    /** Returns how many more apples are due. */
    int missingApples();

    /** Multiplies the length of the next step. If several twists slow the same step, the largest factor applies. */
    void slowNextStep(int factor);

    void emit(EventType type, Cell cell);

    default boolean isPlacedByLevel(ItemType type) {
        return levelItems().stream().anyMatch(item -> item.is(type));
    }

    /** Returns the number of moves from a cell to the nearest living head, as if there were no walls. */
    default int distanceToHeads(Cell cell) {
        return game().living()
                .mapToInt(snake -> game().board().distance(cell, snake.head()))
                .min()
                .orElse(Integer.MAX_VALUE);
    }
}
