package snakefx.engine.twist;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import snakefx.engine.grid.Board;
import snakefx.engine.grid.Cell;
import snakefx.engine.grid.Direction;
import snakefx.engine.grid.Edges;
import snakefx.engine.state.GameEvent;
import snakefx.engine.state.Habit;
import snakefx.engine.state.Hazard;
import snakefx.engine.state.Item;
import snakefx.engine.state.Overlay;
import snakefx.engine.state.SnakeView;
import snakefx.engine.state.Start;
import snakefx.engine.state.Verdict;

/**
 * A change to the rules. Every hook leaves its rule as it is by default.
 *
 * <p>A twist is constructed anew for each game and for each copy of a game. So it keeps all that changes in {@link
 * Variable}s, which its constructor gets from the {@link TwistContext}, and it counts steps there too. The hooks that
 * return an answer must change nothing, because they are also asked about steps that are never taken.
 */
public interface Twist {
    /** Returns the rules that move the snakes, if this twist has its own. */
    default Optional<Mechanics> mechanics() {
        return Optional.empty();
    }

    default Edges edges(Edges edges) {
        return edges;
    }

    /** Returns where the seats start. */
    default List<Start> starts(List<Start> starts) {
        return starts;
    }

    /**
     * Returns the snakes that this twist adds after those of the seats.
     *
     * @throws IllegalArgumentException if the board has no room for them
     */
    default List<AddedSnake> addedSnakes(Board board, List<Start> seats) {
        return List.of();
    }

    /** Returns the length to which a snake grows as it starts, unless a level has drawn it. */
    default int startLength(int length) {
        return length;
    }

    /** Returns how many cells the snakes must cover to fill the board. No item changes that by itself. */
    default int room(int room) {
        return room;
    }

    /** Returns the time at which the game ends, if this twist sets one. */
    default Optional<Long> timeLimitMillis() {
        return Optional.empty();
    }

    /** Returns how the game stands, given how its goal has judged it. */
    default Verdict verdict(Verdict verdict) {
        return verdict;
    }

    /** Returns whether no random item may fall on a cell. A random obstacle takes such a cell for closed. */
    default boolean reserves(Cell cell) {
        return false;
    }

    /** Returns the turn that a player's key stands for. */
    default Direction translateKey(SnakeView snake, Direction key) {
        return key;
    }

    /** Returns the direction that a snake must take in the next step, if any. Its queued turns then wait. */
    default Optional<Direction> forcedHeading(SnakeView snake) {
        return Optional.empty();
    }

    /**
     * Returns whether a head stays out of a cell. The snake drops a turn that leads there, and waits if the cell is
     * ahead.
     */
    default boolean blocksEntry(SnakeView snake, Cell cell, Direction heading) {
        return false;
    }

    /** Returns what kills this snake if it enters a cell in this direction, apart from walls and bodies. */
    default Optional<Hazard> hazardAt(SnakeView snake, Cell cell, Direction heading) {
        return Optional.empty();
    }

    /** Returns whether nothing can hurt a snake now. It waits where it would crash. */
    default boolean shields(SnakeView snake) {
        return false;
    }

    /** Returns whether a snake survives whatever would kill it. */
    default boolean preventsDeath(SnakeView snake) {
        return false;
    }

    /** Returns whether a snake survives a fatal move. The snake then stays where it is, and drops its queued turns. */
    default boolean preventsCrash(SnakeView snake) {
        return preventsDeath(snake);
    }

    /** Returns where a head that enters a cell comes out. */
    default Cell exit(Cell entered) {
        return entered;
    }

    /** Returns whether a head may pass over a body on this cell. */
    default boolean isCrossable(Cell cell) {
        return false;
    }

    /** Returns whether a snake's tail stays where it is in the next step, so that it grows without an apple. */
    default boolean keepsTail(SnakeView snake) {
        return false;
    }

    /** Returns how many apples should lie on the board. */
    default int appleCount(int count) {
        return count;
    }

    /** Returns by how many cells a snake grows that takes an item. */
    default int growth(Item item, int cells) {
        return cells;
    }

    /** Returns how many catches a creature counts for. */
    default int catchCount(Item creature, boolean isBite, int count) {
        return count;
    }

    /** Returns how long the next step lasts. */
    default int stepMillis(int millis) {
        return millis;
    }

    /** Returns how long the next step takes for the player, which the game's own clock takes no notice of. */
    default int pace(int millis) {
        return millis;
    }

    /** Returns whether this twist can tell that the game's goal can no longer be met. */
    default boolean isUnwinnable() {
        return false;
    }

    default Stream<Overlay> overlays() {
        return Stream.empty();
    }

    /** Returns what a player who has read the twist's card would do with it now. */
    default Optional<Habit> habit() {
        return Optional.empty();
    }

    /**
     * Called when an apple is due. The twist may lay something else in its place, and then calls no {@code layApple}.
     */
    default void supplyApple(Runnable layApple) {
        layApple.run();
    }

    /** Called once, when the snakes and the level's items lie on the board and no other apple has fallen yet. */
    default void setUp() {}

    default void onAppleLaid(Item apple) {}

    /** Called when a head has taken an item off the board. Every snake has moved, and no apple is replaced yet. */
    default void onItemTaken(SnakeView snake, Item item) {}

    /** Called when a head has pushed an item to where it now lies. Every snake has moved. */
    default void onItemPushed(Item item) {}

    /** Called on the one twist that has saved a snake from a crash or a death. */
    default void onRescued(SnakeView snake) {}

    /** Called when a snake has been {@link TwistContext#cut cut}. */
    default void onCut(SnakeView snake, List<Cell> lost) {}

    /** Called when a snake has closed a ring round some cells. Returns whether this twist caught something in them. */
    default boolean onEnclosed(SnakeView snake, List<Cell> cells) {
        return false;
    }

    /** Called when the body of a dead snake has left the board. */
    default void onDeath(SnakeView snake) {}

    /** Called after each move, with the snakes that made it. They have eaten, and no apple is replaced yet. */
    default void settle(List<SnakeView> moved) {}

    /** Called for each event, once its phase is over. What the twist does in answer brings further events. */
    default void onEvent(GameEvent event) {}

    /** Called once after set-up, and after every step that does not end the game. */
    default void afterStep() {}
}
