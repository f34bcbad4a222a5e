package snakefx.ui.gamepad;

import java.util.EnumMap;
import java.util.EnumSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.lwjgl.sdl.SDLGamepad;
import snakefx.input.Device;
import snakefx.input.GamepadButton;
import snakefx.input.Stick;

/** One open gamepad. It turns SDL's buttons and axes into presses and releases. */
final class Gamepad {
    private static final Map<Integer, GamepadButton> BUTTONS = Map.ofEntries(
            Map.entry(SDLGamepad.SDL_GAMEPAD_BUTTON_DPAD_UP, GamepadButton.UP),
            Map.entry(SDLGamepad.SDL_GAMEPAD_BUTTON_DPAD_LEFT, GamepadButton.LEFT),
            Map.entry(SDLGamepad.SDL_GAMEPAD_BUTTON_DPAD_DOWN, GamepadButton.DOWN),
            Map.entry(SDLGamepad.SDL_GAMEPAD_BUTTON_DPAD_RIGHT, GamepadButton.RIGHT),
            Map.entry(SDLGamepad.SDL_GAMEPAD_BUTTON_SOUTH, GamepadButton.SOUTH),
            Map.entry(SDLGamepad.SDL_GAMEPAD_BUTTON_EAST, GamepadButton.EAST),
            Map.entry(SDLGamepad.SDL_GAMEPAD_BUTTON_WEST, GamepadButton.WEST),
            Map.entry(SDLGamepad.SDL_GAMEPAD_BUTTON_NORTH, GamepadButton.NORTH),
            Map.entry(SDLGamepad.SDL_GAMEPAD_BUTTON_START, GamepadButton.START),
            Map.entry(SDLGamepad.SDL_GAMEPAD_BUTTON_BACK, GamepadButton.SELECT),
            Map.entry(SDLGamepad.SDL_GAMEPAD_BUTTON_LEFT_SHOULDER, GamepadButton.LEFT_SHOULDER),
            Map.entry(SDLGamepad.SDL_GAMEPAD_BUTTON_RIGHT_SHOULDER, GamepadButton.RIGHT_SHOULDER),
            Map.entry(SDLGamepad.SDL_GAMEPAD_BUTTON_LEFT_STICK, GamepadButton.LEFT_STICK),
            Map.entry(SDLGamepad.SDL_GAMEPAD_BUTTON_RIGHT_STICK, GamepadButton.RIGHT_STICK));

    private static final Map<Integer, String> LABELS = Map.of(
            SDLGamepad.SDL_GAMEPAD_BUTTON_LABEL_A, "a",
            SDLGamepad.SDL_GAMEPAD_BUTTON_LABEL_B, "b",
            SDLGamepad.SDL_GAMEPAD_BUTTON_LABEL_X, "x",
            SDLGamepad.SDL_GAMEPAD_BUTTON_LABEL_Y, "y",
            SDLGamepad.SDL_GAMEPAD_BUTTON_LABEL_CROSS, "cross",
            SDLGamepad.SDL_GAMEPAD_BUTTON_LABEL_CIRCLE, "circle",
            SDLGamepad.SDL_GAMEPAD_BUTTON_LABEL_SQUARE, "square",
            SDLGamepad.SDL_GAMEPAD_BUTTON_LABEL_TRIANGLE, "triangle");

    private static final double TRIGGER_PRESSED = 0.6;
    private static final double TRIGGER_RELEASED = 0.3;

    private final Device device;
    private final long handle;
    private final Consumer<GamepadEvent> listener;
    private final Map<GamepadButton, String> labels = new EnumMap<>(GamepadButton.class);
    private final Stick stick = new Stick();
    private Set<GamepadButton> heldByAxes = Set.of();

    Gamepad(Device device, long handle, Consumer<GamepadEvent> listener) {
        this.device = device;
        this.handle = handle;
        this.listener = listener;
        BUTTONS.forEach((number, button) -> Optional.ofNullable(
                        LABELS.get(SDLGamepad.SDL_GetGamepadButtonLabel(handle, number)))
                .ifPresent(label -> labels.put(button, label)));
    }

    Device device() {
        return device;
    }

    void onButton(int number, boolean isDown) {
        Optional.ofNullable(BUTTONS.get(number)).ifPresent(button -> send(button, isDown));
    }

    /** Reads all axes together. SDL reports them one by one, and a stick would otherwise seem to move along each. */
    void readAxes() {
        Set<GamepadButton> held = EnumSet.noneOf(GamepadButton.class);
        stick.move(axis(SDLGamepad.SDL_GAMEPAD_AXIS_LEFTX), axis(SDLGamepad.SDL_GAMEPAD_AXIS_LEFTY))
                .ifPresent(held::add);
        readTrigger(SDLGamepad.SDL_GAMEPAD_AXIS_LEFT_TRIGGER, GamepadButton.LEFT_TRIGGER, held);
        readTrigger(SDLGamepad.SDL_GAMEPAD_AXIS_RIGHT_TRIGGER, GamepadButton.RIGHT_TRIGGER, held);
        heldByAxes.stream().filter(button -> !held.contains(button)).forEach(button -> send(button, false));
        held.stream().filter(button -> !heldByAxes.contains(button)).forEach(button -> send(button, true));
        heldByAxes = held;
    }

    void close() {
        SDLGamepad.SDL_CloseGamepad(handle);
    }

    private void readTrigger(int axis, GamepadButton button, Set<GamepadButton> held) {
        if (axis(axis) > (heldByAxes.contains(button) ? TRIGGER_RELEASED : TRIGGER_PRESSED)) {
            held.add(button);
        }
    }

    private double axis(int number) {
        return (double) SDLGamepad.SDL_GetGamepadAxis(handle, number) / Short.MAX_VALUE;
    }

    private void send(GamepadButton button, boolean isDown) {
        listener.accept(new GamepadEvent.Button(device, button, isDown, labels));
    }
}
