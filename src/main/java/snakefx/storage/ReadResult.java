package snakefx.storage;

import java.util.Optional;
import snakefx.storage.file.Problem;

/** The value that a file holds, with any problem that was worked round to get it. */
public record ReadResult<T>(T value, Optional<Problem> warning) {}
