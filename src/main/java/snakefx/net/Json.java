package snakefx.net;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import snakefx.storage.format.Fields;

/** The JSON that all messages have in common: an object with a {@code type}. */
final class Json {
    private static final ObjectMapper MAPPER =
            new ObjectMapper().enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS);

    private Json() {}

    static ObjectNode message(String type) {
        return MAPPER.createObjectNode().put("type", type);
    }

    /** Reads a message, or throws an {@link IllegalArgumentException}. */
    static Fields parse(String text) {
        try {
            return new Fields(MAPPER.readTree(text));
        } catch (JsonProcessingException e) {
            throw new IllegalArgumentException("a message is not JSON", e);
        }
    }
}
