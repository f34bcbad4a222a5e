package snakefx.ui.screen.life;

import java.util.Optional;
import java.util.concurrent.TimeUnit;
import snakefx.life.Pattern;
import snakefx.life.PatternEditor;
import snakefx.life.Repetition;

/** Looks now and then whether a running pattern has begun to repeat, and remembers that until the next edit. */
final class RepetitionWatch {
    private static final long INTERVAL = TimeUnit.MILLISECONDS.toNanos(400);

    private Pattern lastEdit = Pattern.EMPTY;
    private long searchedGeneration;
    private long searchedAt = System.nanoTime();
    private Optional<Repetition> found = Optional.empty();

    /** While the pattern runs, a search is made only at intervals, since it takes a few milliseconds. */
    Optional<Repetition> check(PatternEditor editor, boolean isRunning) {
        if (!editor.lastEdit().equals(lastEdit) || editor.generation() < searchedGeneration) {
            lastEdit = editor.lastEdit();
            searchedGeneration = lastEdit.generation();
            found = Optional.empty();
        }
        boolean isDue = !isRunning || System.nanoTime() - searchedAt >= INTERVAL;
        if (found.isEmpty() && isDue && editor.generation() > searchedGeneration) {
            searchedGeneration = editor.generation();
            found = Optional.of(editor.board()).filter(Repetition::canSearch).flatMap(Repetition::find);
            searchedAt = System.nanoTime();
        }
        return found;
    }
}
