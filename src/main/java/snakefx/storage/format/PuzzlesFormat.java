package snakefx.storage.format;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import snakefx.player.PuzzleProgress;

/** The format of {@code puzzles.json}. */
public final class PuzzlesFormat implements Format<PuzzleProgress> {
    @Override
    public int version() {
        return 2;
    }

    @Override
    public PuzzleProgress read(Fields json) {
        return new PuzzleProgress(
                Set.copyOf(json.texts("solved")),
                Set.copyOf(json.texts("crowned")),
                Set.copyOf(json.optional("onTheDay", json::texts).orElse(List.of())));
    }

    @Override
    public void write(PuzzleProgress progress, ObjectNode json) {
        new TreeSet<>(progress.solved()).forEach(json.putArray("solved")::add);
        new TreeSet<>(progress.crowned()).forEach(json.putArray("crowned")::add);
        new TreeSet<>(progress.onTheDay()).forEach(json.putArray("onTheDay")::add);
    }
}
