package snakefx.ui.screen.editor;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import snakefx.common.Choices;
import snakefx.content.Mode;
import snakefx.content.Setup;
import snakefx.content.level.Brush;
import snakefx.content.level.DrawingTool;
import snakefx.content.level.LevelException;
import snakefx.content.level.Symmetry;
import snakefx.engine.grid.Cell;
import snakefx.engine.grid.Size;
import snakefx.input.CommandTable;
import snakefx.input.ScreenCommand;
import snakefx.profile.OpenLevel;
import snakefx.text.Words;
import snakefx.ui.board.art.Svg;
import snakefx.ui.board.paint.BoardLook;
import snakefx.ui.board.scene.BoardFrame;
import snakefx.ui.board.scene.Sprite;
import snakefx.ui.screen.base.ScreenContext;
import snakefx.ui.screen.base.ViewModel;

/** The level editor. */
public final class EditorViewModel extends ViewModel {
    private static final int PAGE = 25;

    /** The screens that the editor leads to. */
    public interface Routes {
        void testPlay(Setup setup);

        void back();
    }

    /** What the editor asks before it goes on. */
    enum Question {
        NONE,
        SAVE_CHANGES,
        NAME
    }

    private final DraftHistory history;
    private final DraftEditor editor;
    private final DraftForm form;
    private final DraftChecker checker;
    private final DraftPicture picture = new DraftPicture();
    private final OpenLevel level;
    private final Consumer<Optional<Path>> onClosed;
    private final Routes routes;
    private final ObservableValue<BoardFrame> board;
    private final BooleanProperty boardFocused = new SimpleBooleanProperty(true);
    private final BooleanProperty boardHovered = new SimpleBooleanProperty();
    private final ObjectProperty<Question> question = new SimpleObjectProperty<>(Question.NONE);
    private final StringProperty newName = new SimpleStringProperty("");
    private Runnable afterNaming = () -> {};

    /** Opens a level. {@code onClosed} gets the level's file, if it has one by then. */
    public EditorViewModel(ScreenContext context, OpenLevel level, Consumer<Optional<Path>> onClosed, Routes routes) {
        super(context);
        this.level = level;
        this.onClosed = onClosed;
        this.routes = routes;
        history = new DraftHistory(level.content());
        history.draftProperty().subscribe((before, after) -> level.change(after));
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
        commandsDependOn(boardFocused, question, editor.drawing());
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

    /** Returns the picture of the board, with the cursor, its mirror images and a warning on each idle piece. */
    ObservableValue<BoardFrame> frame() {
        return Bindings.createObjectBinding(
                this::boardWithCursor,
                board,
                checker.idle(),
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

    ReadOnlyObjectProperty<Question> question() {
        return question;
    }

    StringProperty newName() {
        return newName;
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
        save(routes::back);
    }

    void leaveWithoutSaving() {
        level.dropChanges();
        routes.back();
    }

    /** Answers the question for a name, and goes on with the save that asked it. */
    void useName() {
        history.setKey("name", newName.get().isBlank() ? words.get("editor.unnamed") : newName.get());
        save(afterNaming);
    }

    /** Changes that are neither saved nor dropped stay as a draft. If even that cannot be written, the window stays. */
    @Override
    public boolean prepareToQuit() {
        boolean isKept = level.keepChanges();
        if (!isKept) {
            notifier.warn(words.get("editor.not-kept"));
        }
        return isKept;
    }

    @Override
    protected void addCommands(CommandTable table) {
        if (question.get() != Question.NONE) {
            if (question.get() == Question.SAVE_CHANGES) {
                table.hint("hint.choose", ScreenCommand.UP, ScreenCommand.DOWN);
            }
            table.hint("hint.confirm", ScreenCommand.CONFIRM);
            table.on(ScreenCommand.BACK, () -> question.set(Question.NONE)).label("hint.cancel");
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

        onClosed.accept(level.file());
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
        } else if (level.hasChanges()) {
            question.set(Question.SAVE_CHANGES);
        } else {
            routes.back();
        }
    }

    /** Saves at once, unless this is the first save of a level with no name. */
    private void save(Runnable then) {
        if (level.file().isEmpty() && history.draft().key("name").isEmpty()) {
            afterNaming = then;
            newName.set(words.get("editor.unnamed"));
            question.set(Question.NAME);
            return;
        }
        question.set(Question.NONE);
        if (checker.solved().isDone()) {
            write(then);
        } else {
            // A puzzle is saved again once the solver has filled in its fewest moves.
            write(() -> {});
            tasks.run(checker.solved()::get, solved -> write(then));
        }
    }

    private void write(Runnable then) {
        tasks.awaitSave(level.save(), saved -> {
            saved.spared()
                    .ifPresentOrElse(
                            other -> notifier.warn(words.format(
                                    "library.spared",
                                    other.getFileName(),
                                    saved.path().getFileName())),
                            () -> notifier.inform(
                                    words.format("file.saved", saved.path().getFileName())));
            if (isOpen()) {
                then.run();
            }
        });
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
        Stream<Sprite> warnings = checker.idle().get().stream()
                .map(currentView()::inView)
                .filter(plain.board().size()::contains)
                .map(cell -> Sprite.icon(Svg.named("icons/warning"), cell.x() + 0.5, cell.y() + 0.5, 1));
        return new BoardFrame(
                plain.board(),
                Stream.of(plain.sprites().stream(), warnings, cursors)
                        .flatMap(some -> some)
                        .toList());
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
