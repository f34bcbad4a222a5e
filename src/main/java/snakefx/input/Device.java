package snakefx.input;

import java.util.List;
import snakefx.common.IdentifiedEnum;

/** A set of keys or a gamepad, with which one person steers in a match. */
public enum Device implements IdentifiedEnum {
    FIRST_KEYS,
    SECOND_KEYS,
    IJKL,
    KEYPAD,
    GAMEPAD_1,
    GAMEPAD_2,
    GAMEPAD_3,
    GAMEPAD_4;

    public static final List<Device> GAMEPADS = List.of(GAMEPAD_1, GAMEPAD_2, GAMEPAD_3, GAMEPAD_4);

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
