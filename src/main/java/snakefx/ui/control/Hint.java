package snakefx.ui.control;

import java.util.Optional;
import snakefx.input.Command;

/**
 * One entry of a hint bar.
 *
 * @param command the command that a click gives, if the hint stands for a single command
 */
public record Hint(String keys, String label, Optional<Command> command) {}
