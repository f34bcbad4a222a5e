package snakefx.ui.screen.base;

import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import snakefx.input.Device;
import snakefx.input.GamepadButton;

/**
 * What the screens know of the gamepads. The window keeps it up to date.
 *
 * @param inUse whether a gamepad was touched after the last key
 * @param labels what is printed on the face buttons of the gamepad that was touched last
 * @param unavailable whether SDL could not be loaded
 */
public record Gamepads(
        ObjectProperty<Set<Device>> attached,
        BooleanProperty inUse,
        ObjectProperty<Map<GamepadButton, String>> labels,
        BooleanProperty unavailable) {
    public Gamepads() {
        this(
                new SimpleObjectProperty<>(Set.of()),
                new SimpleBooleanProperty(),
                new SimpleObjectProperty<>(Map.of()),
                new SimpleBooleanProperty());
    }

    /** Returns whether a device is a gamepad that is not plugged in. */
    public boolean isMissing(Device device) {
        return device.isGamepad() && !attached.get().contains(device);
    }

    public void setAttached(Device gamepad, boolean isAttached) {
        attached.set(Device.GAMEPADS.stream()
                .filter(each -> each == gamepad ? isAttached : !isMissing(each))
                .collect(Collectors.toSet()));
    }
}
