package snakefx.ui.control;

import java.util.Optional;
import snakefx.input.Command;

/**
 * One entry of a hint bar.
 *
 * @param command what a click on it gives, if it stands for a single command
 */
public record Hint(String keys, String label, Optional<Command> command) {}
