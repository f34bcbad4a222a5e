package snakefx.storage.format;

/** What was found at a path. */
public sealed interface FileContent<T> {
    record Missing<T>() implements FileContent<T> {}

    record Good<T>(T value) implements FileContent<T> {}

    record Damaged<T>(String cause) implements FileContent<T> {}
}
