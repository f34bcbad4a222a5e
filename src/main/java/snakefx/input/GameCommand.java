package snakefx.input;

import java.util.List;
import java.util.Optional;
import snakefx.common.Identified;
import snakefx.engine.grid.Direction;

/** A command of play, whose key the player can choose. A single player may steer with either set. */
public enum GameCommand implements Command, Identified {
    UP("up", "W"),
    LEFT("left", "A"),
    DOWN("down", "S"),
    RIGHT("right", "D"),
    SECOND_UP("second-up", "Up"),
    SECOND_LEFT("second-left", "Left"),
    SECOND_DOWN("second-down", "Down"),
    SECOND_RIGHT("second-right", "Right"),
    PAUSE("pause", "Space"),
    RESTART("restart", "R"),
    THEME("theme", "T"),
    MUTE("mute", "M");

    /** The first set of steering commands. Both sets are in the order up, left, down, right. */
    public static final List<GameCommand> FIRST_SET = List.of(UP, LEFT, DOWN, RIGHT);

    public static final List<GameCommand> SECOND_SET = List.of(SECOND_UP, SECOND_LEFT, SECOND_DOWN, SECOND_RIGHT);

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
            case UP, SECOND_UP -> Optional.of(Direction.UP);
            case LEFT, SECOND_LEFT -> Optional.of(Direction.LEFT);
            case DOWN, SECOND_DOWN -> Optional.of(Direction.DOWN);
            case RIGHT, SECOND_RIGHT -> Optional.of(Direction.RIGHT);
            case PAUSE, RESTART, THEME, MUTE -> Optional.empty();
        };
    }
}
