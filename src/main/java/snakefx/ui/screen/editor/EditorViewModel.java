package snakefx.ui.screen.editor;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.function.Consumer;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import snakefx.common.Range;
import snakefx.content.Mode;
import snakefx.content.Setup;
import snakefx.content.level.Level;
import snakefx.content.level.LevelDraft;
import snakefx.content.level.LevelException;
import snakefx.content.level.LevelKeys;
import snakefx.engine.grid.Cell;
import snakefx.engine.grid.Edges;
import snakefx.engine.grid.Size;
import snakefx.input.CommandTable;
import snakefx.input.ScreenCommand;
import snakefx.profile.LevelRepository;
import snakefx.ui.board.scene.BoardFrame;
import snakefx.ui.screen.Choices;
import snakefx.ui.screen.ScreenContext;
import snakefx.ui.screen.ViewModel;

/** The level editor. */
public final class EditorViewModel extends ViewModel {
    private static final Range GOAL = new Range(0, 99);
    private static final List<LevelDraft.Brush> BRUSHES = List.of(LevelDraft.Brush.values());

    /** The screens that the editor leads to. */
    public interface Routes {
        void testPlay(Setup setup);

        void back();
    }

    /**
     * The texts of the fields beside the board.
     *
     * @param status how to use the brush, or else why the level cannot be played
     */
    record Form(String brush, String width, String height, String edges, String goal, String status) {}

    private final DraftEditor editor;
    private final LevelRepository levels;
    private final Consumer<Path> onSaved;
    private final Routes routes;
    private final ObjectProperty<Form> form = new SimpleObjectProperty<>();
    private final ObjectProperty<BoardFrame> frame = new SimpleObjectProperty<>();
    private final StringProperty name = new SimpleStringProperty("");
    private final BooleanProperty boardFocused = new SimpleBooleanProperty(true);
    private final BooleanProperty boardHovered = new SimpleBooleanProperty();
    private final BooleanProperty asksToSave = new SimpleBooleanProperty();

    /**
     * The level's file, which is empty until it has one. Each save waits for the last, so a level never gets two files.
     */
    private CompletableFuture<Optional<Path>> file;

    /** The draft as it was last saved, or as it was when the player chose to drop its changes. */
    private LevelDraft saved;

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
        this.editor = new DraftEditor(draft);
        this.levels = levels;
        this.onSaved = onSaved;
        this.routes = routes;
        this.file = CompletableFuture.completedFuture(file);
        saved = draft;
        commandsDependOn(boardFocused, asksToSave);
        publish();
        boardFocused.subscribe((before, after) -> publish());
        name.subscribe((before, text) -> {
            if (!text.strip().equals(keys().name().orElse(""))) {
                setKey("name", text);
            }
        });
    }

    ObservableValue<BoardFrame> frame() {
        return frame;
    }

    ObservableValue<Form> form() {
        return form;
    }

    StringProperty name() {
        return name;
    }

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

    void stepBrush(int by) {
        edit(() -> editor.pick(Choices.step(BRUSHES, editor.brush(), by)));
    }

    void resize(int wider, int higher) {
        Size size = editor.draft().size();
        var resized = new Size(
                Range.MENU_WIDTH.stepClamped(size.width(), wider),
                Range.MENU_HEIGHT.stepClamped(size.height(), higher));
        edit(() -> editor.change(editor.draft().resized(resized)));
    }

    void stepEdges(int by) {
        setKey(
                "edges",
                Choices.step(List.of(Edges.values()), keys().edges().orElse(Edges.SOLID), by)
                        .id());
    }

    void stepGoal(int by) {
        int apples = GOAL.step(Math.min(GOAL.max(), keys().goal().orElse(0)), by);
        setKey("goal", apples == 0 ? "" : Integer.toString(apples));
    }

    void pointAt(Cell cell) {
        edit(() -> editor.moveTo(cell));
    }

    /** Begins a stroke, unless the cell lies off the board. */
    void pressAt(Cell cell, boolean erasing) {
        if (editor.draft().size().contains(cell)) {
            editor.moveTo(cell);
            edit(() -> editor.press(erasing));
        }
    }

    void dragTo(Cell cell) {
        edit(() -> editor.dragTo(cell));
    }

    void play() {
        try {
            routes.testPlay(setup());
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
        saved = editor.draft();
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
                levels.save(Optional.empty(), editor.draft().text()).get();
                saved = editor.draft();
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
        if (boardFocused.get()) {
            addBoardCommands(table);
        } else {
            table.hint("hint.choose", ScreenCommand.UP, ScreenCommand.DOWN);
            table.hint("hint.change", ScreenCommand.LEFT, ScreenCommand.RIGHT);
        }
        table.on(ScreenCommand.UNDO, () -> edit(editor::undo)).label("hint.undo");
        table.on(ScreenCommand.SAVE, this::save).label("hint.save");
        table.on(ScreenCommand.BACK, () -> {
                    if (hasChanges()) {
                        asksToSave.set(true);
                    } else {
                        routes.back();
                    }
                })
                .label("hint.back");
    }

    @Override
    protected void onClose() {
        closed = true;
        prepareToQuit();
    }

    private void addBoardCommands(CommandTable table) {
        table.on(
                        ScreenCommand.DRAWING,
                        command -> edit(
                                () -> editor.drawTowards(command.direction().orElseThrow())))
                .repeating();
        table.on(
                        ScreenCommand.ARROWS,
                        command -> pointAt(
                                editor.cursor().towards(command.direction().orElseThrow(), 1)))
                .repeating();
        table.on(ScreenCommand.TOGGLE, () -> pressAt(editor.cursor(), false)).label("hint.paint");
        table.on(ScreenCommand.DELETE, () -> pressAt(editor.cursor(), true));
        table.on(ScreenCommand.NEXT_BRUSH, () -> stepBrush(1)).label("hint.brush");
        table.hint("hint.options", ScreenCommand.NEXT_FIELD);
        table.on(ScreenCommand.CONFIRM, this::play).label("home.play");
        table.on(ScreenCommand.PLAY, this::play);
    }

    private void save(Runnable then) {
        LevelDraft draft = editor.draft();
        CompletableFuture<Optional<Path>> before = file;
        CompletableFuture<Path> written = before.thenCompose(path -> levels.save(path, draft.text()));
        file = written.thenApply(Optional::of).exceptionallyCompose(failure -> before);
        tasks.awaitSave(written, path -> {
            saved = draft;
            notifier.inform(words.format("file.saved", path));
            onSaved.accept(path);
            if (!closed) {
                then.run();
            }
        });
    }

    private boolean hasChanges() {
        return !editor.draft().equals(saved);
    }

    private void setKey(String key, String value) {
        edit(() -> editor.change(editor.draft().withKey(key, value)));
    }

    private void edit(Runnable change) {
        change.run();
        publish();
    }

    private void publish() {
        LevelKeys keys = keys();
        Size size = editor.draft().size();
        if (!name.get().strip().equals(keys.name().orElse(""))) {
            name.set(keys.name().orElse(""));
        }
        form.set(new Form(
                words.get("brush", editor.brush()),
                Integer.toString(size.width()),
                Integer.toString(size.height()),
                words.get("edges", keys.edges().orElse(Edges.SOLID)),
                words.format("editor.goal.apples", keys.goal().orElse(0)),
                status()));
        frame.set(DraftPicture.of(
                editor.draft(), Optional.of(editor.cursor()).filter(cell -> boardFocused.get() || boardHovered.get())));
    }

    private String status() {
        try {
            setup();
            return words.get("brush.help", editor.brush());
        } catch (LevelException e) {
            return refusalText(e);
        }
    }

    private String refusalText(LevelException cause) {
        return words.format("new-game.refused", cause.reason());
    }

    private Setup setup() {
        return Setup.of(Mode.CLASSIC, level());
    }

    private LevelKeys keys() {
        return level().keys();
    }

    private Level level() {
        return editor.draft().level(words.get("editor.unnamed"));
    }
}
