package snakefx.storage.format;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;

/** The JSON format of one kind of value. Fields are spelled out, so that renaming code never changes a file. */
public interface Format<T> {
    /** Returns the highest {@code format} number that this release can read. */
    default int newestVersion() {
        return 2;
    }

    /**
     * Returns the number to write as {@code format}. It is 1 unless the value holds something that the first release
     * cannot read. That release leaves a file with a higher number alone, and would otherwise take it for damaged.
     */
    int versionOf(T value);

    /** Returns whether something other than {@code format} shows that a later release wrote the file. */
    default boolean isNewer(Fields json) {
        return false;
    }

    /** Lets a format read an element of a top-level list early, so that a long list never lies in memory as JSON. */
    default JsonNode readListElement(JsonNode element) {
        return element;
    }

    /**
     * Reads any version up to the newest.
     *
     * @throws IllegalArgumentException with the cause
     */
    T read(Fields json);

    void write(T value, ObjectNode json);
}
