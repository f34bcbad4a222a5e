package snakefx.storage;

import java.util.Optional;
import snakefx.storage.file.Problem;

/** What a file holds, and what stood in the way of getting it. */
public record ReadResult<T>(T value, Optional<Problem> warning) {}
