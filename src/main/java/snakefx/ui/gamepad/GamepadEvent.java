package snakefx.ui.gamepad;

import snakefx.input.Device;
import snakefx.input.GamepadButton;

/** Something that happened to the gamepads. */
public sealed interface GamepadEvent {
    record Attached(Device gamepad, boolean isAttached) implements GamepadEvent {}

    record Button(Device gamepad, GamepadButton button, boolean isDown) implements GamepadEvent {}

    /** SDL has started, or else it could not, and the game runs without gamepads. */
    record Started(boolean works) implements GamepadEvent {}
}
