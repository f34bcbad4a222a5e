package snakefx.engine.twist;

import java.util.OptionalInt;
import snakefx.engine.state.SnakeView;
import snakefx.engine.state.Start;

/** A snake that a twist brings into the game, and steers. */
public record AddedSnake(Start start, SnakeView.Role role, OptionalInt owner) {
    public static AddedSnake follower(Start start, int owner) {
        return new AddedSnake(start, SnakeView.Role.FOLLOWER, OptionalInt.of(owner));
    }

    public static AddedSnake enemy(Start start) {
        return new AddedSnake(start, SnakeView.Role.ENEMY, OptionalInt.empty());
    }
}
