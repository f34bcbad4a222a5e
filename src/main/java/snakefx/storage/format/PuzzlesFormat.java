package snakefx.storage.format;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Set;
import java.util.TreeSet;
import snakefx.player.PuzzleProgress;

/** The format of {@code puzzles.json}. */
public final class PuzzlesFormat implements Format<PuzzleProgress> {

    @Override
    public PuzzleProgress read(Fields json) {
        return new PuzzleProgress(Set.copyOf(json.texts("solved")), Set.copyOf(json.texts("crowned")));
    }

    @Override
    public void write(PuzzleProgress progress, ObjectNode json) {
        new TreeSet<>(progress.solved()).forEach(json.putArray("solved")::add);
        new TreeSet<>(progress.crowned()).forEach(json.putArray("crowned")::add);
    }
}
