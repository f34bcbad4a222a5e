package snakefx.net;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.stream.Collectors;
import snakefx.engine.grid.Direction;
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

    static List<Direction> directions(String letters) {
        return letters.chars()
                .mapToObj(letter -> Direction.ofLetter((char) letter)
                        .orElseThrow(() -> new IllegalArgumentException("a turn is not U, D, L or R")))
                .toList();
    }

    static String letters(List<Direction> directions) {
        return directions.stream().map(way -> String.valueOf(way.letter())).collect(Collectors.joining());
    }
}
