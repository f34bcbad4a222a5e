package snakefx.profile;

import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import snakefx.storage.file.Problem;

/** The problems with files that are not solved yet. The player is told of each once. Any thread may use the log. */
public final class ProblemLog {
    private final Set<Problem> open = new LinkedHashSet<>();
    private Consumer<Problem> listener = problem -> {};

    /** Hands the listener each problem, those so far included. The listener may be called on any thread. */
    public synchronized void listen(Consumer<Problem> newListener) {
        listener = newListener;
        open.forEach(newListener);
    }

    /**
     * Returns the files that could not be saved at the last try, as problems that are worded for a game that has ended.
     */
    public synchronized List<Problem> unsaved() {
        return open.stream()
                .filter(problem -> problem.kind() == Problem.Kind.UNWRITABLE)
                .map(problem -> new Problem(Problem.Kind.NOT_SAVED, problem.file(), problem.detail()))
                .toList();
    }

    /** Returns the problems that {@link #unsaved} does not. */
    public synchronized List<Problem> others() {
        return open.stream()
                .filter(problem -> problem.kind() != Problem.Kind.UNWRITABLE)
                .toList();
    }

    synchronized void report(Problem problem) {
        if (open.add(problem)) {
            listener.accept(problem);
        }
    }

    /** Notes that a file or a folder has been written after all. */
    synchronized void saved(Path path) {
        open.removeIf(problem ->
                problem.kind() == Problem.Kind.UNWRITABLE && problem.file().equals(path));
    }
}
