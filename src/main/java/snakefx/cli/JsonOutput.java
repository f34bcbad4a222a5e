package snakefx.cli;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.PrintWriter;
import java.io.UncheckedIOException;

/**
 * Prints the output of {@code --json}: one value on one line, in printable ASCII, so that no name can send control
 * codes to a terminal.
 */
final class JsonOutput {
    private JsonOutput() {}

    static void print(JsonNode value, PrintWriter out) {
        try {
            String json = new ObjectMapper()
                    .writer()
                    .with(JsonWriteFeature.ESCAPE_NON_ASCII)
                    .writeValueAsString(value);
            // DEL is the one control character that Jackson lets through.
            out.println(json.replace("\177", "\\u007F"));
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }
}
