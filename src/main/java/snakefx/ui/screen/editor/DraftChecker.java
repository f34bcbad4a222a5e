package snakefx.ui.screen.editor;

import java.util.OptionalInt;
import java.util.concurrent.CompletableFuture;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import snakefx.bot.Solver;
import snakefx.content.Mode;
import snakefx.content.Setup;
import snakefx.content.level.Level;
import snakefx.content.level.LevelDraft;
import snakefx.engine.Game;
import snakefx.text.Words;
import snakefx.ui.screen.base.BackgroundTasks;

/** Reviews each version of a draft in the background. For a puzzle it then fills in the fewest moves. */
final class DraftChecker {
    /** A review cannot be interrupted, so on a huge board it waits to see whether another change follows at once. */
    private static final int CELLS_PER_MILLI_OF_DELAY = 5000;

    private record Reviewed(Level level, LevelReview review) {}

    /**
     * The check of one version of the draft.
     * @param solved completes once the solver has filled in what it can. A change to the draft cancels the tasks that
     *     wait for it
     */
    private record Check(LevelDraft draft, CompletableFuture<Void> solved) {}

    private final DraftHistory history;
    private final BackgroundTasks tasks;
    private final Words words;
    private final ObjectProperty<LevelReview> review = new SimpleObjectProperty<>();
    private final StringProperty solverNote = new SimpleStringProperty("");
    private Check current;

    DraftChecker(DraftHistory history, BackgroundTasks tasks, Words words) {
        this.history = history;
        this.tasks = tasks;
        this.words = words;
        check(history.draft());
        history.draftProperty().subscribe((before, after) -> {
            if (!after.equals(current.draft())) {
                check(after);
            }
        });
    }

    /** Returns the latest review, which is null until the first is done. */
    ReadOnlyObjectProperty<LevelReview> review() {
        return review;
    }

    /** Returns what the solver has to say, which is nothing unless the draft is a puzzle that can be played. */
    ReadOnlyStringProperty solverNote() {
        return solverNote;
    }

    /** Returns a future that is done unless the draft is a puzzle whose fewest moves may still change. */
    CompletableFuture<Void> solved() {
        return current.solved();
    }

    private void check(LevelDraft draft) {

        tasks.cancelAll();
        boolean isPuzzle = draft.keys().puzzle().isPresent();
        current = new Check(draft, isPuzzle ? new CompletableFuture<>() : CompletableFuture.completedFuture(null));
        solverNote.set(isPuzzle ? words.get("editor.solver.busy") : "");
        tasks.run(
                () -> {
                    Thread.sleep(draft.size().area() / CELLS_PER_MILLI_OF_DELAY);
                    Level level = draft.level("");
                    return new Reviewed(level, LevelReview.of(level, words));
                },
                this::show);
    }

    private void show(Reviewed done) {
        review.set(done.review());
        if (!solved().isDone() && done.review().refusal().isEmpty()) {
            tasks.run(() -> solve(done.level()), this::show);
        } else {
            finish("");
        }
    }

    private void show(Solver.Answer answer) {
        if (answer instanceof Solver.Answer.Solution solution) {
            int moves = solution.moves().size();

            if (!history.draft().keys().puzzle().equals(OptionalInt.of(moves))) {
                current = new Check(history.draft().withKey("puzzle", Integer.toString(moves)), solved());
                history.replace(current.draft());
            }

            finish(words.format("editor.solver.solved", moves));
        } else if (answer instanceof Solver.Answer.GaveUp gaveUp) {
            finish(
                    gaveUp.wasStopped()
                            ? words.format("editor.solver.out-of-time", Solver.MOST_SECONDS)
                            : words.format("editor.solver.gave-up", gaveUp.positions()));
        } else {
            finish(words.get("editor.solver.unsolvable"));
        }
    }

    private void finish(String note) {

        solverNote.set(note);
        solved().complete(null);
    }

    private static Solver.Answer solve(Level puzzle) {
        return Solver.solveInTime(new Game(Setup.of(Mode.CLASSIC, puzzle).rules(), 0));
    }
}
