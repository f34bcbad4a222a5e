package snakefx.engine.state;

import java.util.Collection;
import java.util.Optional;
import snakefx.engine.grid.Cell;
import snakefx.engine.grid.Direction;

/** The read-only face of a snake. */
public interface SnakeView {
    /** What the body did in the last step. */
    enum Motion {
        NONE,
        SLID,
        GREW,
        /** It grew, and then head and tail changed places. */
        GREW_BEHIND
    }

    /** The body, head first. */
    Collection<Segment> segments();

    Cell head();

    Cell tail();

    Motion motion();

    /** The way of the last step, a fatal one included. */
    Direction heading();

    /** The way that the next step will take. */
    Direction nextHeading();

    /** The way that it will go once it has taken every queued turn. */
    Direction lastHeading();

    /** What the tail left in the last step. Empty if the snake grew or did not move. */
    Optional<Segment> vacated();

    Optional<Hazard> killedBy();

    /** The fatal step, or 0 while the snake lives. */
    int diedAt();

    int score();

    int applesEaten();

    int length();

    default boolean alive() {
        return killedBy().isEmpty();
    }
}
