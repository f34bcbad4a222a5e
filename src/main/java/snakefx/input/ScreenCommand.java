package snakefx.input;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import snakefx.engine.grid.Direction;

/**
 * A command whose keys are fixed. One key may stand for several commands, and a screen's {@link CommandTable} picks the
 * one that it has a use for.
 */
public enum ScreenCommand implements Command {
    // These work on every screen.
    UP("Up", "Numpad 8"),
    LEFT("Left", "Numpad 4"),
    DOWN("Down", "Numpad 2"),
    RIGHT("Right", "Numpad 6"),
    CONFIRM("Enter"),
    TOGGLE("Space"),
    NEXT_FIELD("Tab"),
    BACK("Esc"),
    FULL_SCREEN("F11"),

    // Several screens share these.
    PLAY("P"),
    PLAY_AGAIN("R"),
    DELETE("Delete", "Backspace"),
    FASTER("Plus", "Add", "Equals"),
    SLOWER("Minus", "Subtract"),
    GO_TO_START("Home"),
    GO_TO_END("End"),
    PAGE_UP("Page Up"),
    PAGE_DOWN("Page Down"),
    UNDO("Ctrl+Z"),
    OPEN("Ctrl+O"),
    SAVE("Ctrl+S"),
    COPY("Ctrl+C"),
    PASTE("Ctrl+V"),
    WHOLE_BOARD("Tab"),
    AUTOPILOT("A"),

    // These steer a single player. KeyMap gives them the keys that are bound to nothing else.
    SOLO_UP,
    SOLO_LEFT,
    SOLO_DOWN,
    SOLO_RIGHT,

    // Each set of keys and each gamepad has a key of its own for this.
    DASH,
    // The results, the high scores and the viewer use these.
    CHANGE_NAME("N"),
    WATCH("V"),
    GENTLY("G"),
    COPY_CODE("C"),
    HIGH_SCORES("H"),
    RECENT("R"),
    STATISTICS("S"),
    RACE("R"),
    SAVE_AS("S"),
    NEXT_ROUND("N"),
    SHOW_PATH("L"),
    NEXT_GROUP("Tab"),
    PREVIOUS_GROUP("Shift+Tab"),

    // An expedition uses these.
    DEAL_AGAIN("R"),
    HELD_PERKS("Tab"),

    // The arena uses these.
    ARENA("R"),
    NEXT_CROWD("B"),
    NEXT_STRENGTH("G"),

    // A puzzle uses these.
    UNDO_MOVE("Backspace", "Ctrl+Z"),
    HINT("I", "F1"),
    OTHER_SNAKE("Tab"),

    // The level editor uses these.
    NEXT_BRUSH("B"),
    PREVIOUS_BRUSH("Shift+B"),
    NEXT_TOOL("T"),
    NEXT_SYMMETRY("X"),
    REDO("Ctrl+Y"),
    DRAW_UP("Shift+Up"),
    DRAW_LEFT("Shift+Left"),
    DRAW_DOWN("Shift+Down"),
    DRAW_RIGHT("Shift+Right"),

    // The library of levels uses these.
    NEW_LEVEL("N"),
    EDIT("E"),
    DUPLICATE("D"),
    MAKE_PACK("K"),
    RENAME("R", "F2"),
    SHARE("C", "Ctrl+C"),

    // The lobby uses these.
    VERSUS("V"),
    ADD_BOT("B"),

    // The Life sandbox uses these.
    NEXT_GENERATION("N", "Tab"),
    PREVIOUS_GENERATION("B", "Shift+Tab"),
    GO_TO("G"),
    DRAW_TOOL("D"),
    SELECT_TOOL("S"),
    PAN_TOOL("V"),
    SELECT_ALL("Ctrl+A"),
    CUT("Ctrl+X"),
    TURN("E"),
    FLIP_ACROSS("X"),
    FLIP_DOWN("Y"),
    CLEAR("C"),
    RANDOM_SOUP("R"),
    PATTERNS("P"),
    EARLIER_BOARDS("O"),
    RULE("U"),
    NEXT_WORLD("W"),
    FIT("F"),
    HELP("H", "F1"),

    // The terminal uses these.
    MENU("M"),
    QUIT("Q", "Ctrl+C");

    public static final List<ScreenCommand> ARROWS = List.of(UP, LEFT, DOWN, RIGHT);
    public static final List<ScreenCommand> DRAWING = List.of(DRAW_UP, DRAW_LEFT, DRAW_DOWN, DRAW_RIGHT);

    /** Every command that steers a person who plays alone. */
    public static final List<Command> SOLO_STEERING = Stream.of(
                    GameCommand.MAIN_SET, GameCommand.ALTERNATE_SET, List.of(SOLO_UP, SOLO_LEFT, SOLO_DOWN, SOLO_RIGHT))
            .<Command>flatMap(List::stream)
            .toList();

    @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
    private final List<String> keys;

    ScreenCommand(String... keys) {
        this.keys = List.of(keys);
    }

    /** Returns the names of the command's keys. Hints show the first. */
    public List<String> keys() {
        return keys;
    }

    @Override
    public Optional<Direction> direction() {
        return switch (this) {
            case UP, SOLO_UP, DRAW_UP -> Optional.of(Direction.UP);
            case LEFT, SOLO_LEFT, DRAW_LEFT -> Optional.of(Direction.LEFT);
            case DOWN, SOLO_DOWN, DRAW_DOWN -> Optional.of(Direction.DOWN);
            case RIGHT, SOLO_RIGHT, DRAW_RIGHT -> Optional.of(Direction.RIGHT);
            default -> Optional.empty();
        };
    }
}
