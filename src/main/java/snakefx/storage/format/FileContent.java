package snakefx.storage.format;

import snakefx.common.Refusal;

/** The result of reading a file, which may be missing, good or damaged. */
public sealed interface FileContent<T> {
    record Missing<T>() implements FileContent<T> {}

    record Good<T>(T value) implements FileContent<T> {}

    record Damaged<T>(Refusal cause) implements FileContent<T> {}
}
