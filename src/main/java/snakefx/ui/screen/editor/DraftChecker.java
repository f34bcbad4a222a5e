package snakefx.ui.screen.editor;

import java.util.List;
import java.util.OptionalInt;
import java.util.concurrent.CompletableFuture;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import snakefx.bot.Solver;
import snakefx.content.level.Level;
import snakefx.content.level.LevelDraft;
import snakefx.engine.grid.Cell;
import snakefx.session.PuzzleReview;
import snakefx.text.Words;
import snakefx.ui.screen.base.BackgroundTasks;

/** Reviews each version of a draft in the background. For a puzzle it then fills in the fewest moves. */
final class DraftChecker {
    /** A review cannot be interrupted, so on a huge board it waits to see whether another change follows at once. */
    private static final int CELLS_PER_MILLI_OF_DELAY = 5000;

    private record Reviewed(Level level, LevelReview review) {}

    private record Analysed(Solver.Analysis analysis, List<Cell> idle) {}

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
    private final ObjectProperty<List<Cell>> idle = new SimpleObjectProperty<>(List.of());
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

    /** Returns the cells of the pieces that the puzzle can do without. */
    ReadOnlyObjectProperty<List<Cell>> idle() {
        return idle;
    }

    /** Returns a future that is done unless the draft is a puzzle whose fewest moves may still change. */
    CompletableFuture<Void> solved() {
        return current.solved();
    }

    private void check(LevelDraft draft) {

        tasks.cancelAll();
        idle.set(List.of());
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
            tasks.run(
                    () -> Solver.solve(PuzzleReview.startOf(done.level()), Solver.timeLimit()),
                    answer -> show(done.level(), answer));
        } else {
            finish("");
        }
    }

    private void show(Level puzzle, Solver.Answer answer) {
        if (answer instanceof Solver.Answer.Solution solution) {
            int moves = Math.max(1, solution.moves().size());

            if (!history.draft().keys().puzzle().equals(OptionalInt.of(moves))) {
                current = new Check(history.draft().withKey("puzzle", Integer.toString(moves)), solved());
                history.replace(current.draft());
            }

            finish(words.format("editor.solver.solved", moves));
            tasks.run(() -> analyse(puzzle, moves), this::show);
        } else if (answer instanceof Solver.Answer.GaveUp gaveUp) {
            finish(
                    gaveUp.limit() == Solver.Limit.TIME
                            ? words.format(
                                    "editor.solver.out-of-time", gaveUp.limit().most())
                            : words.format("editor.solver.gave-up", gaveUp.positions()));
        } else {
            finish(words.get("editor.solver.unsolvable"));
        }
    }

    private void finish(String note) {

        solverNote.set(note);
        solved().complete(null);
    }

    /** Adds the dead ends and the idle pieces to what the solver has said. A save does not wait for them. */
    private void show(Analysed done) {
        String deadEnds = done.analysis().answer() instanceof Solver.Answer.GaveUp gaveUp
                ? words.format("editor.solver.uncounted", gaveUp.positions())
                : words.format("editor.solver.dead-ends", done.analysis().deadEndsInPercent());
        solverNote.set(solverNote.get() + " " + deadEnds
                + (done.idle().isEmpty() ? "" : " " + words.get("editor.solver.idle")));
        idle.set(done.idle());
    }

    private static Analysed analyse(Level puzzle, int fewestMoves) {
        return new Analysed(
                Solver.analyse(PuzzleReview.startOf(puzzle), Solver.timeLimit()),
                PuzzleReview.idlePieces(puzzle, fewestMoves, Solver.timeLimit())
                        .flatMap(List::stream)
                        .toList());
    }
}
