package snakefx.ui.play;

import java.util.Optional;
import javafx.scene.input.KeyCode;
import snakefx.engine.Direction;
import snakefx.mode.Rival;
import snakefx.mode.Setup;

/** The arrows, which work in every layout, and WASD. */
final class SteeringKeys {
    private SteeringKeys() {}

    /** With a friend at the keyboard, the arrows are the friend's. */
    static int snake(KeyCode key, Setup setup) {
        return key.isArrowKey() ? setup.rivals().indexOf(Rival.FRIEND) + 1 : 0;
    }

    static Optional<Direction> direction(KeyCode key) {
        return switch (key) {
            case UP, KP_UP, W -> Optional.of(Direction.UP);
            case DOWN, KP_DOWN, S -> Optional.of(Direction.DOWN);
            case LEFT, KP_LEFT, A -> Optional.of(Direction.LEFT);
            case RIGHT, KP_RIGHT, D -> Optional.of(Direction.RIGHT);
            default -> Optional.empty();
        };
    }
}
