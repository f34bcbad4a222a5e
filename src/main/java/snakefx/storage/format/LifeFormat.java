package snakefx.storage.format;

import com.fasterxml.jackson.databind.node.ObjectNode;
import snakefx.life.Pattern;
import snakefx.life.PatternEditor;
import snakefx.life.format.PatternReader;
import snakefx.life.format.RleWriter;

/** The format of {@code life.json}, which keeps the Life sandbox between visits as two patterns in RLE. */
public final class LifeFormat implements Format<PatternEditor.State> {
    @Override
    public int newestVersion() {
        return 1;
    }

    @Override
    public int versionOf(PatternEditor.State state) {
        return 1;
    }

    @Override
    public PatternEditor.State read(Fields json) {
        Pattern board = PatternReader.parse(json.text("board"));
        return new PatternEditor.State(
                board,
                json.optional("start", json::text).map(PatternReader::parse).orElse(board));
    }

    @Override
    public void write(PatternEditor.State state, ObjectNode json) {
        json.put("board", RleWriter.write(state.board()));
        if (!state.start().equals(state.board())) {
            json.put("start", RleWriter.write(state.start()));
        }
    }
}
