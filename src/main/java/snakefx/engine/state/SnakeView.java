package snakefx.engine.state;

import java.util.Collection;
import java.util.List;
import java.util.Optional;
import snakefx.engine.grid.Cell;
import snakefx.engine.grid.Direction;

/** A read-only view of a snake. */
public interface SnakeView {
    /** The movement of a snake's body in the last step. */
    enum Motion {
        NONE,
        SLID,
        GREW,
        /** The snake grew, and then its head and tail changed places. */
        GREW_BEHIND
    }

    /** Returns the snake's place in {@link GameView#snakes()}. */
    int index();

    /**
     * Returns the snake that this one's apples and points count for. Only for a follower, which a twist steers, is that
     * another than itself.
     */
    int owner();

    /** Returns the body, head first. */
    Collection<Segment> segments();

    Cell head();

    Cell tail();

    Motion motion();

    /** Returns the direction of the last step, even if that step was fatal. */
    Direction heading();

    /** Returns the direction of the first queued turn, or else the heading. */
    Direction nextHeading();

    /** Returns the direction of the last queued turn, or else the heading. */
    Direction lastHeading();

    /** Returns how many cells the head has moved on in the last step. */
    int advanced();

    /** Returns the segments that the tail left in the last step, the latest first. */
    List<Segment> vacated();

    /** Returns by how many columns and rows the whole body has been moved in the last step. */
    Cell shift();

    /** Returns whether the snake has left the board alive. It keeps the body that it had then. */
    boolean hasLeft();

    /** Returns how many cells the snake has yet to grow by, which it does by one in each move. */
    int owedGrowth();

    boolean holdsDashKey();

    Optional<Hazard> killedBy();

    /** Returns the number of the fatal step, or 0 while the snake lives. */
    int diedAt();

    int score();

    int applesEaten();

    int length();

    /** Returns the length that the snake has once it has grown by all that it is owed. */
    default int fullLength() {
        return length() + owedGrowth();
    }

    default boolean alive() {
        return killedBy().isEmpty();
    }
}
