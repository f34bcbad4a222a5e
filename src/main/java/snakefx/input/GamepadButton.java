package snakefx.input;

import java.util.List;
import snakefx.common.IdentifiedEnum;

/** A button of a gamepad. The left stick presses the four of the directional pad. */
public enum GamepadButton implements IdentifiedEnum {
    UP,
    LEFT,
    DOWN,
    RIGHT,
    SOUTH,
    EAST,
    START,
    WEST,
    NORTH,
    LEFT_SHOULDER,
    RIGHT_SHOULDER,
    LEFT_TRIGGER,
    RIGHT_TRIGGER,
    SELECT,
    LEFT_STICK,
    RIGHT_STICK;

    /** The directional pad, in the order of {@link ScreenCommand#ARROWS}. */
    public static final List<GamepadButton> PAD = List.of(UP, LEFT, DOWN, RIGHT);
}
