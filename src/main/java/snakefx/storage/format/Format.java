package snakefx.storage.format;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;

/** The JSON format of one kind of value. Fields are spelled out, so that renaming code never changes a file. */
public interface Format<T> {

    /** Returns the number that is written as {@code format}. It is raised whenever a file can hold something new. */
    default int version() {
        return 1;
    }

    /** Returns whether something other than {@code format} shows that a later release wrote the file. */
    default boolean isNewer(Fields json) {
        return false;
    }

    /** Lets a format read an element of a top-level list early, so that a long list never lies in memory as JSON. */
    default JsonNode readListElement(JsonNode element) {
        return element;
    }

    /**
     * Reads this version and every earlier one.
     *
     * @throws IllegalArgumentException with the cause
     */
    T read(Fields json);

    void write(T value, ObjectNode json);
}
