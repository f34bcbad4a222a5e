package snakefx.cli;

import java.util.function.Supplier;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;

/** Turns a value that is refused into a usage error that names its flag. */
final class Flags {
    private Flags() {}

    /**
     * Returns what {@code parser} makes of a flag, which throws an {@link IllegalArgumentException} for a bad value.
     */
    static <T> T parse(CommandSpec command, String flag, Supplier<T> parser) {
        try {
            return parser.get();
        } catch (IllegalArgumentException e) {
            throw new ParameterException(command.commandLine(), flag + ": " + e.getMessage(), e);
        }
    }
}
