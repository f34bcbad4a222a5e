package snakefx.bot.arena;

import snakefx.engine.grid.Cell;
import snakefx.engine.grid.Direction;
import snakefx.engine.state.SnakeView;

/**
 * A snake's head as it was seen at one moment.
 *
 * @param speed how many cells it moved in that step
 */
record Glimpse(int snake, Cell head, Direction heading, int speed, int length) {
    static Glimpse of(SnakeView snake) {
        return new Glimpse(snake.index(), snake.head(), snake.heading(), Math.max(1, snake.advanced()), snake.length());
    }

    /** Returns where the head would be some steps later, if it went straight on. */
    Cell after(int steps) {
        return head.towards(heading, steps * speed);
    }
}
