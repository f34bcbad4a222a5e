package snakefx.input;

import java.util.Optional;
import snakefx.engine.grid.Direction;

/** An action that the player asks for, with whichever key or button. Screens see only commands. */
public sealed interface Command permits DeviceCommand, GameCommand, ScreenCommand {
    /** Returns where this command steers, moves or draws, if it does. */
    Optional<Direction> direction();
}
