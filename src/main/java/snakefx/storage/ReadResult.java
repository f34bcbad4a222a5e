package snakefx.storage;

import java.util.Optional;

/** What a file holds, and what stood in the way of getting it. */
public record ReadResult<T>(T value, Optional<Problem> warning) {}
