package snakefx.storage;

/** What was found at a path. */
sealed interface Content<T> {
    record Missing<T>() implements Content<T> {}

    record Good<T>(T value) implements Content<T> {}

    record Damaged<T>(String cause) implements Content<T> {}
}
