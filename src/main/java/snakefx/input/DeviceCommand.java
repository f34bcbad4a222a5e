package snakefx.input;

import java.util.Optional;
import snakefx.engine.grid.Direction;

/** A command together with the device that gave it, for the screens that tell several people apart. */
public record DeviceCommand(Device device, ScreenCommand meaning) implements Command {
    @Override
    public Optional<Direction> direction() {
        return meaning.direction();
    }
}
