package snakefx.input;

import java.util.List;
import java.util.Optional;
import snakefx.engine.grid.Direction;

/** What a key can be bound to. Alone, a player may steer with either set. */
public enum GameCommand {
    UP("W"),
    LEFT("A"),
    DOWN("S"),
    RIGHT("D"),
    SECOND_UP("Up"),
    SECOND_LEFT("Left"),
    SECOND_DOWN("Down"),
    SECOND_RIGHT("Right"),
    PAUSE("Space"),
    RESTART("R"),
    THEME("T"),
    MUTE("M");

    /** Each goes up, left, down, right. */
    public static final List<GameCommand> FIRST_SET = List.of(UP, LEFT, DOWN, RIGHT);

    public static final List<GameCommand> SECOND_SET = List.of(SECOND_UP, SECOND_LEFT, SECOND_DOWN, SECOND_RIGHT);

    private final String usualKey;

    GameCommand(String usualKey) {
        this.usualKey = usualKey;
    }

    String usualKey() {
        return usualKey;
    }

    /** Empty unless it steers. */
    public Optional<Direction> direction() {
        return switch (this) {
            case UP, SECOND_UP -> Optional.of(Direction.UP);
            case LEFT, SECOND_LEFT -> Optional.of(Direction.LEFT);
            case DOWN, SECOND_DOWN -> Optional.of(Direction.DOWN);
            case RIGHT, SECOND_RIGHT -> Optional.of(Direction.RIGHT);
            case PAUSE, RESTART, THEME, MUTE -> Optional.empty();
        };
    }
}
