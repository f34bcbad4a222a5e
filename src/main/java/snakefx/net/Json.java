package snakefx.net;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.MapperFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import snakefx.common.RefusalException;
import snakefx.storage.format.Fields;

/**
 * Maps messages to JSON and back. A message is an object with the fields of its record, and its name as the {@code
 * type}.
 */
final class Json {
    private static final ObjectMapper MAPPER = JsonMapper.builder()
            .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS, DeserializationFeature.FAIL_ON_NULL_FOR_PRIMITIVES)
            .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES, DeserializationFeature.ACCEPT_FLOAT_AS_INT)
            .disable(MapperFeature.ALLOW_COERCION_OF_SCALARS)
            .defaultSetterInfo(JsonSetter.Value.forValueNulls(Nulls.FAIL, Nulls.FAIL))
            .build();

    private Json() {}

    static ObjectNode of(Object message) {
        return MAPPER.createObjectNode()
                .put("type", typeOf(message.getClass()))
                .setAll(MAPPER.<ObjectNode>valueToTree(message));
    }

    /** Reads a text as JSON, or throws an {@link IllegalArgumentException}. */
    static Fields parse(String text) {
        try {
            return new Fields(MAPPER.readTree(text));
        } catch (JsonProcessingException e) {
            throw new RefusalException("net.json");
        }
    }

    /**
     * Reads one of the records of a sealed type. The result is empty for a type that this version does not know.
     *
     * @throws IllegalArgumentException if it is no message, or a known one with a bad field
     */
    static <T> Optional<T> read(Fields json, Class<T> messages) {
        String type = json.text("type");
        return Stream.of(messages.getPermittedSubclasses())
                .filter(record -> typeOf(record).equals(type))
                .findFirst()
                .map(record -> {
                    try {
                        return messages.cast(MAPPER.treeToValue(json.node(), record));
                    } catch (JsonProcessingException e) {
                        String field = e instanceof JsonMappingException bad
                                        && !bad.getPath().isEmpty()
                                ? bad.getPath().get(0).getFieldName()
                                : type;
                        throw e.getCause() instanceof IllegalArgumentException refusal
                                ? refusal
                                : new RefusalException("field.wrong", field);
                    }
                });
    }

    private static String typeOf(Class<?> record) {
        return record.getSimpleName().toLowerCase(Locale.ROOT);
    }
}
