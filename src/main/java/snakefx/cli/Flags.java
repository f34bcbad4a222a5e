package snakefx.cli;

import java.nio.file.Path;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import snakefx.storage.file.StorageException;
import snakefx.storage.file.UserFiles;

/** Checks the values of flags. A value that is refused is a usage error that names its flag. */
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

    /** Refuses an output file before the work, if it cannot be written or if it is the command's input. */
    static void checkOutput(CommandSpec command, String flag, @Nullable Path output, @Nullable Path input)
            throws StorageException {
        if (output == null) {
            return;
        }
        if (input != null && UserFiles.isSameFile(input, output)) {
            throw new ParameterException(
                    command.commandLine(), flag + ": " + output + " is the input, and would be overwritten");
        }
        UserFiles.checkWritable(output);
    }
}
