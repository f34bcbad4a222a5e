package snakefx.ui.play;

import java.util.Optional;
import javafx.scene.input.KeyCode;
import snakefx.engine.Direction;

/** The arrows, which work in every layout, and WASD. */
final class SteeringKeys {
    private SteeringKeys() {}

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
