/** Reads gamepads through SDL. */
@org.jspecify.annotations.NullMarked
package snakefx.ui.gamepad;
