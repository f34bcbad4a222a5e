package snakefx.input;

import java.util.List;
import java.util.Optional;
import snakefx.common.Identified;
import snakefx.engine.grid.Direction;

/**
 * A command of play, whose key the player can choose. Each direction has a main key and an alternate one. A single
 * player steers with both, and in a match they are two seats.
 */
public enum GameCommand implements Command, Identified {
    UP("up", "W"),
    LEFT("left", "A"),
    DOWN("down", "S"),
    RIGHT("right", "D"),
    ALTERNATE_UP("second-up", "Up"),
    ALTERNATE_LEFT("second-left", "Left"),
    ALTERNATE_DOWN("second-down", "Down"),
    ALTERNATE_RIGHT("second-right", "Right"),
    PAUSE("pause", "Space"),
    RESTART("restart", "R"),
    THEME("theme", "T"),
    MUTE("mute", "M"),
    DASH("dash", "X");

    /** The main steering commands. Both sets are in the order up, left, down, right. */
    public static final List<GameCommand> MAIN_SET = List.of(UP, LEFT, DOWN, RIGHT);

    public static final List<GameCommand> ALTERNATE_SET =
            List.of(ALTERNATE_UP, ALTERNATE_LEFT, ALTERNATE_DOWN, ALTERNATE_RIGHT);

    private final String id;
    private final String defaultKey;

    GameCommand(String id, String defaultKey) {
        this.id = id;
        this.defaultKey = defaultKey;
    }

    @Override
    public String id() {
        return id;
    }

    String defaultKey() {
        return defaultKey;
    }

    @Override
    public Optional<Direction> direction() {
        return switch (this) {
            case UP, ALTERNATE_UP -> Optional.of(Direction.UP);
            case LEFT, ALTERNATE_LEFT -> Optional.of(Direction.LEFT);
            case DOWN, ALTERNATE_DOWN -> Optional.of(Direction.DOWN);
            case RIGHT, ALTERNATE_RIGHT -> Optional.of(Direction.RIGHT);
            case PAUSE, RESTART, THEME, MUTE, DASH -> Optional.empty();
        };
    }
}
