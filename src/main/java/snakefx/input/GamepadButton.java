package snakefx.input;

import java.util.List;
import snakefx.common.Identified;

/** A button of a gamepad. The left stick presses the four of the directional pad. */
public enum GamepadButton implements Identified {
    UP("up"),
    LEFT("left"),
    DOWN("down"),
    RIGHT("right"),
    SOUTH("south"),
    EAST("east"),
    START("start"),
    WEST("west"),
    NORTH("north"),
    LEFT_SHOULDER("left-shoulder"),
    RIGHT_SHOULDER("right-shoulder"),
    LEFT_TRIGGER("left-trigger"),
    RIGHT_TRIGGER("right-trigger"),
    SELECT("select"),
    LEFT_STICK("left-stick"),
    RIGHT_STICK("right-stick");

    /** The directional pad, in the order of {@link ScreenCommand#ARROWS}. */
    public static final List<GamepadButton> PAD = List.of(UP, LEFT, DOWN, RIGHT);

    private final String id;

    GamepadButton(String id) {
        this.id = id;
    }

    @Override
    public String id() {
        return id;
    }
}
