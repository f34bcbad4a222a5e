package snakefx.ui.screen.editor;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import snakefx.content.Mode;
import snakefx.content.Setup;
import snakefx.content.level.Brush;
import snakefx.content.level.DrawingTool;
import snakefx.content.level.LevelDraft;
import snakefx.content.level.LevelException;
import snakefx.content.level.Symmetry;
import snakefx.engine.grid.Cell;
import snakefx.engine.grid.Size;
import snakefx.input.CommandTable;
import snakefx.input.ScreenCommand;
import snakefx.profile.LevelRepository;
import snakefx.text.Words;
import snakefx.ui.board.paint.BoardLook;
import snakefx.ui.board.scene.BoardFrame;
import snakefx.ui.board.scene.Sprite;
import snakefx.ui.screen.Choices;
import snakefx.ui.screen.ScreenContext;
import snakefx.ui.screen.ViewModel;

/** The level editor. */
public final class EditorViewModel extends ViewModel {
    private static final int PAGE = 25;

    /** The screens that the editor leads to. */
    public interface Routes {
        void testPlay(Setup setup);

        void back();
    }

    private final DraftHistory history;
    private final DraftEditor editor;
    private final DraftForm form;
    private final DraftChecker checker;
    private final DraftPicture picture = new DraftPicture();
    private final LevelRepository levels;
    private final Consumer<Path> onSaved;
    private final Routes routes;
    private final ObservableValue<BoardFrame> board;
    private final BooleanProperty boardFocused = new SimpleBooleanProperty(true);
    private final BooleanProperty boardHovered = new SimpleBooleanProperty();
    private final BooleanProperty asksToSave = new SimpleBooleanProperty();

    /**
     * The level's file, which is empty until it has one. Each save waits for the last, so a level never gets two files.
     */
    private CompletableFuture<Optional<Path>> file;

    /** The draft as it was last saved, or as it was when the player chose to drop its changes. */
    private LevelDraft saved;

    private int savesBegun;

    private boolean closed;

    /** Opens a draft. A draft without a file gets a new one when it is saved. */
    public EditorViewModel(
            ScreenContext context,
            LevelDraft draft,
            Optional<Path> file,
            LevelRepository levels,
            Consumer<Path> onSaved,
            Routes routes) {
        super(context);
        this.levels = levels;
        this.onSaved = onSaved;
        this.routes = routes;
        this.file = CompletableFuture.completedFuture(file);
        saved = draft;
        history = new DraftHistory(draft);
        editor = new DraftEditor(history);
        form = new DraftForm(history, words, notifier);
        checker = new DraftChecker(history, tasks, words);
        ObservableValue<List<Sprite>> start =
                checker.review().map(LevelReview::chosenStart).orElse(List.of());
        board = Bindings.createObjectBinding(
                () -> picture.of(history.draft(), currentView(), start.getValue()),
                history.draftProperty(),
                editor.viewport(),
                start);
        commandsDependOn(boardFocused, asksToSave, editor.drawing());
        boardFocused.subscribe((before, after) -> editor.end());
    }

    @Override
    public ObservableValue<BoardLook> look() {
        return form.shownTheme().flatMap(this::lookIn);
    }

    @Override
    public boolean allowsCodes() {
        return false;
    }

    DraftHistory history() {
        return history;
    }

    DraftEditor editor() {
        return editor;
    }

    DraftForm form() {
        return form;
    }

    Words words() {
        return words;
    }

    /** Returns the picture of the board, with the cursor and its mirror images. */
    ObservableValue<BoardFrame> frame() {
        return Bindings.createObjectBinding(
                this::boardWithCursor,
                board,
                editor.cursor(),
                editor.symmetry(),
                editor.brush(),
                boardFocused,
                boardHovered);
    }

    ObservableValue<LevelReview> review() {
        return checker.review();
    }

    /** Returns why the level cannot be played, what the solver says and the first warning, as far as those apply. */
    ObservableValue<String> status() {
        return checker.review()
                .flatMap(review -> checker.solverNote().map(note -> statusOf(review, note)))
                .orElse("");
    }

    ObservableValue<String> position() {
        return editor.cursor().map(this::placeOf);
    }

    /** Returns whether the keys work on the board, and not on the panel beside it. */
    BooleanProperty boardFocused() {
        return boardFocused;
    }

    BooleanProperty boardHovered() {
        return boardHovered;
    }

    /** Returns whether the player is being asked what to do with unsaved changes. */
    ReadOnlyBooleanProperty asksToSave() {
        return asksToSave;
    }

    /** Moves the cursor to a cell of the view, or to the nearest that is in view. */
    void pointAt(Cell inView) {
        editor.moveTo(currentView().nearest(currentView().onBoard(inView)));
    }

    /** Begins a stroke, unless the cell lies outside the view. */
    void pressAt(Cell inView, boolean erasing) {
        if (currentView().size().contains(inView)) {
            pointAt(inView);
            editor.begin(erasing);
        }
    }

    void stepSymmetry(int by) {
        step(editor.symmetry(), List.of(Symmetry.values()), by);
    }

    void undo() {
        editor.end();
        history.undo();
    }

    void redo() {
        editor.end();
        history.redo();
    }

    void play() {
        editor.end();
        try {
            routes.testPlay(Setup.of(Mode.CLASSIC, history.draft().level(words.get("editor.unnamed"))));
        } catch (LevelException e) {
            notifier.warn(refusalText(e));
        }
    }

    void save() {
        save(() -> {});
    }

    /** Saves the level and leaves. If the save fails, the player is told and the editor stays open. */
    void saveAndLeave() {
        asksToSave.set(false);
        save(routes::back);
    }

    void leaveWithoutSaving() {
        saved = history.draft();
        routes.back();
    }

    /**
     * Saves any changes that the player has neither saved nor dropped, and returns whether that worked. They become a
     * new level, so that the old one stays as it was.
     */
    @Override
    public boolean prepareToQuit() {
        try {
            if (hasChanges()) {
                levels.save(Optional.empty(), history.draft().text()).get();
                saved = history.draft();
            }
            return true;
        } catch (ExecutionException | InterruptedException e) {
            tasks.report(e);
            return false;
        }
    }

    @Override
    protected void addCommands(CommandTable table) {
        if (asksToSave.get()) {
            table.hint("hint.choose", ScreenCommand.UP, ScreenCommand.DOWN);
            table.hint("hint.confirm", ScreenCommand.CONFIRM);
            table.on(ScreenCommand.BACK, () -> asksToSave.set(false)).label("hint.cancel");
            return;
        }
        if (editor.drawing().getValue()) {
            addCursorCommands(table);
            table.hint("editor.hint.stretch", ScreenCommand.ARROWS);
            table.on(List.of(ScreenCommand.TOGGLE, ScreenCommand.CONFIRM, ScreenCommand.DELETE), any -> editor.end());
            table.hint("editor.hint.finish", ScreenCommand.TOGGLE);
            table.on(ScreenCommand.UNDO, editor::cancel);
            table.on(ScreenCommand.BACK, editor::cancel).label("hint.cancel");
            return;
        }
        if (boardFocused.get()) {
            addCursorCommands(table);
            addBoardCommands(table);
        } else {
            table.hint("hint.choose", ScreenCommand.UP, ScreenCommand.DOWN);
            table.hint("hint.change", ScreenCommand.LEFT, ScreenCommand.RIGHT);
            table.hint("hint.undo", ScreenCommand.UNDO);
            table.hint("editor.redo", ScreenCommand.REDO);
        }
        table.on(ScreenCommand.UNDO, this::undo).repeating();
        table.on(ScreenCommand.REDO, this::redo).repeating();
        table.on(ScreenCommand.SAVE, this::save).label("hint.save");
        table.on(ScreenCommand.BACK, this::back).label(boardFocused.get() ? "hint.back" : "editor.hint.board");
    }

    @Override
    protected void onClose() {
        closed = true;
        prepareToQuit();
    }

    private void addCursorCommands(CommandTable table) {
        table.on(
                        ScreenCommand.DRAWING,
                        command -> editor.drawTowards(command.direction().orElseThrow()))
                .repeating();
        table.on(
                        ScreenCommand.ARROWS,
                        command -> editor.moveTo(editor.cursor()
                                .get()
                                .towards(command.direction().orElseThrow(), 1)))
                .repeating();
        table.on(ScreenCommand.PAGE_UP, () -> editor.scroll(0, -PAGE)).repeating();
        table.on(ScreenCommand.PAGE_DOWN, () -> editor.scroll(0, PAGE)).repeating();
        table.on(ScreenCommand.GO_TO_START, () -> editor.scroll(-PAGE, 0)).repeating();
        table.on(ScreenCommand.GO_TO_END, () -> editor.scroll(PAGE, 0)).repeating();
    }

    private void addBoardCommands(CommandTable table) {
        table.on(ScreenCommand.TOGGLE, () -> editor.tap(false)).label("hint.paint");
        table.on(ScreenCommand.DELETE, () -> editor.tap(true));
        table.on(ScreenCommand.PREVIOUS_BRUSH, () -> step(editor.brush(), Brush.all(), -1));
        table.on(ScreenCommand.NEXT_BRUSH, () -> step(editor.brush(), Brush.all(), 1))
                .label("hint.brush");
        table.on(ScreenCommand.NEXT_TOOL, () -> step(editor.tool(), List.of(DrawingTool.values()), 1))
                .label("editor.tool");
        table.on(ScreenCommand.NEXT_SYMMETRY, () -> stepSymmetry(1)).label("editor.symmetry");
        table.hint("hint.options", ScreenCommand.NEXT_FIELD);
        table.on(ScreenCommand.CONFIRM, this::play).label("home.play");
        table.on(ScreenCommand.PLAY, this::play);
    }

    private void back() {
        if (!boardFocused.get()) {
            boardFocused.set(true);
        } else if (hasChanges()) {
            asksToSave.set(true);
        } else {
            routes.back();
        }
    }

    /** Saves at once. A puzzle that is still being solved is saved again with its fewest moves, before {@code then}. */
    private void save(Runnable then) {
        LevelDraft draft = history.draft();
        boolean isFinal = !checker.isSolving();
        if (!isFinal) {
            checker.afterSolving(() -> save(then));
        }
        CompletableFuture<Optional<Path>> before = file;
        CompletableFuture<Path> written = before.thenCompose(path -> levels.save(path, draft.text()));
        file = written.thenApply(Optional::of).exceptionallyCompose(failure -> before);
        int number = ++savesBegun;
        tasks.awaitSave(written, path -> {
            // Two saves may report out of order, and only the later one tells what the file holds.
            if (number == savesBegun) {
                saved = draft;
            }
            notifier.inform(words.format("file.saved", path));
            onSaved.accept(path);
            if (isFinal && !closed) {
                then.run();
            }
        });
    }

    private boolean hasChanges() {
        return !history.draft().equals(saved);
    }

    /** Returns the view, which is fitted to the draft here because a listener may ask before the editor has done so. */
    private Viewport currentView() {
        Size size = history.draft().size();
        return editor.viewport()
                .get()
                .showing(Viewport.whole(size).nearest(editor.cursor().get()), size);
    }

    private BoardFrame boardWithCursor() {
        BoardFrame plain = board.getValue();
        Stream<Sprite> cursors = editor.cursorImages().stream()
                .map(currentView()::inView)
                .filter(cell -> (boardFocused.get() || boardHovered.get())
                        && plain.board().size().contains(cell))
                .map(cell -> new Sprite.Cursor(cell.x() + 0.5, cell.y() + 0.5));
        return new BoardFrame(
                plain.board(), Stream.concat(plain.sprites().stream(), cursors).toList());
    }

    private String statusOf(LevelReview review, String solverNote) {
        List<String> warnings = review.warnings();
        String status = Stream.concat(
                        Stream.of(review.refusal().map(this::refusalText).orElse(solverNote)),
                        warnings.stream()
                                .limit(1)
                                .map(first -> words.format("editor.warnings", first, warnings.size() - 1)))
                .collect(Collectors.joining(" "))
                .strip();
        boolean showsAll = currentView().size().equals(history.draft().size());
        return status.isEmpty() ? words.get(showsAll ? "editor.playable" : "editor.playable.in-part") : status;
    }

    private String refusalText(LevelException cause) {
        return history.draft()
                .cellOf(cause)
                .map(cell -> words.format("editor.refused-at", cause.reason(), placeOf(cell)))
                .orElseGet(() -> words.format("new-game.refused", cause.reason()));
    }

    private String placeOf(Cell cell) {
        return words.format("editor.position", cell.x() + 1, cell.y() + 1);
    }

    private static <T> void step(ObjectProperty<T> choice, List<T> choices, int by) {
        choice.set(Choices.step(choices, choice.get(), by));
    }
}
