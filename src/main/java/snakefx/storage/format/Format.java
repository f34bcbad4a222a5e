package snakefx.storage.format;

import com.fasterxml.jackson.databind.node.ObjectNode;

/** How one kind of value is written as JSON. Fields are spelled out, so that renaming code never changes a file. */
public interface Format<T> {
    /** The number that is written as {@code format}, and the highest that can be read. */
    int version();

    /** Whether something other than {@code format} shows that a later release wrote the file. */
    default boolean newer(Fields json) {
        return false;
    }

    /** Reads any version up to the present one, or throws an {@link IllegalArgumentException} with the cause. */
    T read(Fields json);

    void write(T value, ObjectNode json);
}
