package snakefx.storage.format;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Optional;
import snakefx.content.level.LevelDraft;
import snakefx.content.level.LevelReader;

/**
 * A level as the editor has it.
 *
 * @param origin is empty until the level has a file
 */
public record EditedLevel(LevelDraft content, Optional<Origin> origin) {
    /** A file in the folder of levels, with what it held when the editor last read or wrote it. */
    public record Origin(String fileName, LevelDraft content) {}

    public boolean isSaved() {
        return origin.map(Origin::content).equals(Optional.of(content));
    }

    /** The format of a level's draft. */
    public static final class Json implements Format<EditedLevel> {

        @Override
        public EditedLevel read(Fields json) {
            return new EditedLevel(
                    content(json),
                    json.optional("origin", json::object)
                            .map(origin -> new Origin(origin.text("file"), content(origin))));
        }

        @Override
        public void write(EditedLevel value, ObjectNode json) {
            json.put("text", value.content().text());
            value.origin()
                    .ifPresent(origin -> json.putObject("origin")
                            .put("file", origin.fileName())
                            .put("text", origin.content().text()));
        }

        private static LevelDraft content(Fields json) {
            return LevelDraft.of(LevelReader.parse(json.text("text"), ""));
        }
    }
}
