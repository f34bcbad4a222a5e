package snakefx.engine.twist;

import snakefx.engine.grid.Direction;
import snakefx.engine.state.Hazard;
import snakefx.engine.state.Position;
import snakefx.engine.state.SnakeView;

/**
 * Rules that move a puzzle's snakes in place of the engine's own. A move is one beat, and further beats follow until
 * all is at rest.
 */
public interface Mechanics {
    /** What these rules may do to a snake. */
    interface Bodies {
        /** Moves a head by one cell. It eats what lies there. */
        void crawl(SnakeView snake, Direction way);

        /** Moves a whole snake by one cell. */
        void shift(SnakeView snake, Direction way);

        /** Moves a whole snake by one cell, which may be off the board, and kills it. */
        void lose(SnakeView snake, Direction way, Hazard cause);

        /** Takes a snake off the board alive. */
        void withdraw(SnakeView snake);
    }

    /** Makes the first beat of a move, unless the move is blocked. */
    void move(SnakeView snake, Direction way, Bodies bodies);

    boolean isAtRest();

    /** Makes the next beat. */
    void settle(Bodies bodies);

    /** Returns the game's position, in a form that is much quicker to search than copies of the game. */
    Position position();
}
