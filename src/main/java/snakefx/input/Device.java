package snakefx.input;

import java.util.List;
import snakefx.common.Identified;

/** A set of keys or a gamepad, with which one person steers in a match. */
public enum Device implements Identified {
    FIRST_KEYS("first-keys"),
    SECOND_KEYS("second-keys"),
    IJKL("ijkl"),
    KEYPAD("keypad"),
    GAMEPAD_1("gamepad-1"),
    GAMEPAD_2("gamepad-2"),
    GAMEPAD_3("gamepad-3"),
    GAMEPAD_4("gamepad-4");

    public static final List<Device> GAMEPADS = List.of(GAMEPAD_1, GAMEPAD_2, GAMEPAD_3, GAMEPAD_4);

    private final String id;

    Device(String id) {
        this.id = id;
    }

    @Override
    public String id() {
        return id;
    }

    public boolean isGamepad() {
        return GAMEPADS.contains(this);
    }

    /** Returns the command that this device gives for a meaning. */
    public DeviceCommand gives(ScreenCommand meaning) {
        return new DeviceCommand(this, meaning);
    }

    /** Returns the device's four steering commands, in the order up, left, down, right. */
    public List<DeviceCommand> steering() {
        return ScreenCommand.ARROWS.stream().map(this::gives).toList();
    }
}
