package snakefx.net;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Optional;
import snakefx.content.Setup;
import snakefx.storage.format.Fields;
import snakefx.storage.format.LineupJson;

/** What one end of a connection remembers of the level, so that a large one is sent only once. */
final class LevelMemory {
    private static final int LONGEST_TEXT_REPEATED = 8 << 10;

    private record ReadOptions(Fields json, Setup setup) {}

    private String text = "";
    private Optional<ReadOptions> lastOptions = Optional.empty();

    /** Takes a large level's text out of a message, if it is the text that was sent last. */
    ObjectNode shorten(ObjectNode message) {
        if (message.findValue("level") instanceof ObjectNode level) {
            String sent = text;
            text = level.path("text").asText();
            if (text.length() > LONGEST_TEXT_REPEATED && text.equals(sent)) {
                level.remove("text");
            }
        }
        return message;
    }

    /** Puts back what {@link #shorten} took out. */
    Fields complete(Fields message) {
        if (message.node().findValue("level") instanceof ObjectNode level) {
            text = level.path("text").asText(text);
            level.put("text", text);
        }
        return message;
    }

    /**
     * Reads a lobby's options, unless they are the last ones. A large level takes longer to read than a frame lasts.
     */
    Setup options(Fields json) {
        ReadOptions read = lastOptions
                .filter(last -> last.json().equals(json))
                .orElseGet(() -> new ReadOptions(json, LineupJson.readOptions(json)));
        lastOptions = Optional.of(read);
        return read.setup();
    }
}
