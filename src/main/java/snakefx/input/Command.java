package snakefx.input;

import java.util.Optional;
import snakefx.engine.grid.Direction;

/** What the player means, whichever key or button said it. Screens see only commands. */
public sealed interface Command permits GameCommand, ScreenCommand {
    /** Returns where this command steers, moves or draws, if it does. */
    Optional<Direction> direction();
}
