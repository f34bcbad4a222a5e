package snakefx.ui.gamepad;

import java.util.Map;
import snakefx.input.Device;
import snakefx.input.GamepadButton;

/** Something that happened to the gamepads. */
public sealed interface GamepadEvent {
    record Attached(Device gamepad, boolean isAttached) implements GamepadEvent {}

    /** {@code labels} tells what is printed on that gamepad's four face buttons, such as "a" or "cross". */
    record Button(Device gamepad, GamepadButton button, boolean isDown, Map<GamepadButton, String> labels)
            implements GamepadEvent {}

    /** SDL has started, or else it could not, and the game runs without gamepads. */
    record Started(boolean works) implements GamepadEvent {}
}
