package snakefx.ui.screen.life;

import java.nio.file.Path;
import java.time.Clock;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.ToLongFunction;
import java.util.function.UnaryOperator;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import snakefx.common.Choices;
import snakefx.common.RefusalException;
import snakefx.input.Command;
import snakefx.input.CommandTable;
import snakefx.input.ScreenCommand;
import snakefx.life.Bounds;
import snakefx.life.Pattern;
import snakefx.life.PatternEditor;
import snakefx.life.Rule;
import snakefx.life.World;
import snakefx.profile.LifeBoards;
import snakefx.storage.format.LifeFormat;
import snakefx.ui.screen.base.ScreenContext;
import snakefx.ui.screen.base.ViewModel;
import snakefx.ui.screen.system.FileDialogs;

/** The Game of Life sandbox. It runs the universe at its speed, and has at most one picture made at a time. */
public final class LifeViewModel extends ViewModel {
    private static final List<World> WORLDS = List.of(World.PLANE, World.BOX, World.TORUS);

    private final FileDialogs files;
    private final LifeWorker worker;
    private final PatternImportExport patterns;
    private final LifeTools tools;
    private final LifeDialogs dialogs;
    private final EarlierBoards earlier;
    private final LifeFigures figures;
    private final LifeCamera camera = new LifeCamera();
    private final LifeSpeed speed = new LifeSpeed();
    private final BooleanProperty running = new SimpleBooleanProperty();
    private final BooleanProperty jumping = new SimpleBooleanProperty();
    private final BooleanProperty welcomes = new SimpleBooleanProperty();
    private final ObjectProperty<LifeWorker.Picture> picture = new SimpleObjectProperty<>();
    private final ObservableValue<LifeColours> colours = look().map(look -> LifeColours.of(look.palette()));
    private boolean isEdited;
    private boolean hasToldOfEarlierBoards;
    private boolean stale;
    private boolean painting;

    /**
     * Opens the sandbox. A pattern or a rule that is given replaces that of the last visit, which undo brings back.
     *
     * @param onRun gets each pattern that is about to run, on a background thread
     */
    public LifeViewModel(
            ScreenContext context,
            LifeBoards boards,
            FileDialogs files,
            Clock clock,
            Optional<Pattern> pattern,
            Optional<Rule> rule,
            Consumer<Pattern> onRun) {
        super(context);
        this.files = files;
        var parts = new PartsListener();
        worker = new LifeWorker(boards, tasks, parts, onRun);
        patterns = new PatternImportExport(worker, words, notifier, () -> fitPattern(LifeCamera.USUAL_CELL));
        tools = new LifeTools(worker, camera, patterns, this::pause);
        dialogs = new LifeDialogs(words, worker, tools, parts);
        earlier = new EarlierBoards(worker, tasks, words, clock);
        figures = new LifeFigures(words, picture);
        commandsDependOn(dialogs.open(), tools.selection(), tools.held(), running, jumping);
        camera.viewportProperty().subscribe(viewport -> repaint());
        colours.subscribe(this::repaint);
        tools.held().subscribe(piece -> repaint());
        camera.cursorProperty().subscribe(cell -> tools.held().get().ifPresent(piece -> repaint()));
        pattern.ifPresent(given -> worker.edit(editor -> editor.open(given)));
        fitPattern(LifeCamera.USUAL_CELL);
        rule.ifPresent(given -> changeRule(old -> given));
        worker.ask(editor -> editor.state().equals(LifeFormat.FIRST_VISIT), isNew -> welcomes.set(isNew && !isEdited));
    }

    LifeCamera camera() {
        return camera;
    }

    LifeTools tools() {
        return tools;
    }

    LifeDialogs dialogs() {
        return dialogs;
    }

    EarlierBoards earlier() {
        return earlier;
    }

    void reopen(EarlierBoards.Card card) {
        dialogs.close();
        pause();
        tools.letGo();
        worker.reopen(card.board());
        fitPattern(LifeCamera.USUAL_CELL);
    }

    LifeFigures figures() {
        return figures;
    }

    /** Returns the latest picture, which is null until the first has been made. */
    ObservableValue<LifeWorker.Picture> picture() {
        return picture;
    }

    ObservableValue<String> speedLabel() {
        return speed.label(words);
    }

    ObservableValue<String> runLabel() {
        return running.map(runs -> words.get(runs ? "life.pause" : "life.run"));
    }

    ObservableValue<Boolean> running() {
        return running;
    }

    /** Returns whether the lines for a newcomer are shown. They go once the board has been run or changed. */
    ObservableValue<Boolean> welcomes() {
        return welcomes;
    }

    String tooltip(String action, Command command) {
        return words.format("life.tooltip", action, keyLabels().of(List.of(command)));
    }

    @Override
    public boolean openFile(Path file) {
        pause();
        tools.letGo();
        patterns.open(file);
        return true;
    }

    @Override
    protected void addCommands(CommandTable table) {
        if (dialogs.open().get() != LifeDialogs.Dialog.NONE) {
            dialogs.addCommandsOfOpenDialog(table);
            return;
        }
        if (jumping.get()) {
            table.on(ScreenCommand.BACK, this::pause).label("life.stop-jump");
        }
        tools.addCommands(table);
        dialogs.addOpeningCommands(table);
        addTimeCommands(table);
        addBoardCommands(table);
        if (!jumping.get() && !tools.isBusy()) {
            table.hint(running.get() ? "life.pause" : "life.run", ScreenCommand.TOGGLE);
            table.hint("hint.step", ScreenCommand.NEXT_GENERATION);
            table.hint("hint.speed", ScreenCommand.FASTER, ScreenCommand.SLOWER);
            table.hint("hint.soup", ScreenCommand.RANDOM_SOUP);
            table.hint("life.patterns", ScreenCommand.PATTERNS);
            table.hint("hint.all-keys", ScreenCommand.HELP);
            table.hint("hint.menu", ScreenCommand.BACK);
        }
    }

    @Override
    protected boolean onFrame(long now) {

        if (painting || !camera.hasSize()) {
            return true;
        }
        long due = running.get() ? speed.take(now) : 0;
        if (due > 0) {
            worker.runTo(editor -> nextTarget(editor, due));
        }
        if (due > 0 || stale) {
            stale = false;
            painting = true;
            worker.paint(
                    camera.viewport(),
                    tools.heldAtCursor(),
                    colours.getValue(),
                    running.get(),
                    this::show,
                    this::repaint);
        }
        return running.get();
    }

    @Override
    protected void onClose() {
        worker.close();
    }

    /** A high speed is reached by doubling, so that a pattern which cannot keep up is not asked for a leap. */
    private static long nextTarget(PatternEditor editor, long due) {
        long count = Math.min(
                due, Math.max(1, editor.generation() - editor.lastEdit().generation()));
        return editor.generation() + Math.min(count, Long.MAX_VALUE - editor.generation());
    }

    private void show(LifeWorker.Picture made) {
        painting = false;
        picture.set(made);
        jumping.set(made.isBehind() && !running.get());
    }

    private void addTimeCommands(CommandTable table) {
        table.on(ScreenCommand.TOGGLE, running.get() ? this::pause : this::run);
        table.on(ScreenCommand.NEXT_GENERATION, () -> goTo(editor -> editor.target() + 1))
                .repeating();
        table.on(ScreenCommand.PREVIOUS_GENERATION, () -> goTo(editor -> editor.target() - 1))
                .repeating();
        table.on(ScreenCommand.FASTER, () -> changeSpeed(1)).repeating();
        table.on(ScreenCommand.SLOWER, () -> changeSpeed(-1)).repeating();
        table.on(ScreenCommand.GO_TO_START, () -> replaceBoard(PatternEditor::resetToStart));
    }

    private void addBoardCommands(CommandTable table) {
        table.on(ScreenCommand.CLEAR, () -> replaceBoard(PatternEditor::clear));
        table.on(ScreenCommand.UNDO, () -> replaceBoard(PatternEditor::undo)).repeating();
        table.on(
                ScreenCommand.NEXT_WORLD, () -> changeRule(old -> old.withWorld(Choices.step(WORLDS, old.world(), 1))));
        table.on(ScreenCommand.PAGE_UP, () -> camera.zoomAtCursor(1)).repeating();
        table.on(ScreenCommand.PAGE_DOWN, () -> camera.zoomAtCursor(-1)).repeating();
        table.on(ScreenCommand.FIT, () -> fitPattern(2 * LifeCamera.USUAL_CELL));
        table.on(ScreenCommand.EARLIER_BOARDS, this::showEarlierBoards);
        table.on(ScreenCommand.OPEN, () -> files.open(words.get("life.open")).ifPresent(this::openFile));
        table.on(
                ScreenCommand.SAVE,
                () -> files.save(words.get("life.save"), "pattern.rle").ifPresent(patterns::save));
    }

    private void showEarlierBoards() {
        earlier.load(() -> {
            if (earlier.cards().getValue().isEmpty()) {
                notifier.inform(words.get("life.earlier.none"));
            } else {
                dialogs.show(LifeDialogs.Dialog.EARLIER_BOARDS);
            }
        });
    }

    private void run() {
        running.set(true);
        speed.start(now());
        worker.edit(PatternEditor::saveUndoStep);
    }

    private void pause() {
        if (running.get() || jumping.get()) {
            running.set(false);
            jumping.set(false);
            worker.edit(editor -> editor.setTarget(editor.generation()));
        }
    }

    private void goTo(ToLongFunction<PatternEditor> generation) {
        if (running.get()) {
            pause();
        }
        worker.edit(
                editor -> {
                    editor.saveUndoStep();
                    return Optional.of(editor.lastEdit().generation())
                            .filter(first -> generation.applyAsLong(editor) < first);
                },
                first -> first.ifPresent(it -> notifier.inform(words.format("life.no-earlier", it))));
        worker.runTo(generation);
    }

    private void changeSpeed(int by) {
        speed.change(by);
        speed.start(now());
    }

    /** Changes the rule. If the new world is bounded in both directions, the view then shows all of it. */
    private void changeRule(UnaryOperator<Rule> change) {
        worker.edit(editor -> editor.setRule(change.apply(editor.board().rule())), patterns::warnOfDropped);
        worker.ask(editor -> editor.board().rule().world(), world -> {
            if (world.width() > 0 && world.height() > 0) {
                camera.fit(world.bounds(), LifeCamera.USUAL_CELL);
            }
        });
    }

    private void fitPattern(int largestCell) {
        worker.ask(
                editor -> editor.board().cells().boundingBox(),
                box -> camera.fit(box.orElse(new Bounds(0, 0, 0, 0)), largestCell));
    }

    private void replaceBoard(Consumer<PatternEditor> change) {
        pause();
        tools.letGo();
        worker.edit(change);
    }

    private void repaint() {
        stale = true;
        requestFrame();
    }

    private final class PartsListener implements LifeWorker.Listener, LifeDialogs.Actions {
        @Override
        public void onEdit() {
            welcomes.set(false);
            isEdited = true;
            repaint();
        }

        @Override
        public void onSetAside() {
            if (!hasToldOfEarlierBoards) {
                hasToldOfEarlierBoards = true;
                notifier.inform(words.format("life.earlier.kept", keyLabels().of(ScreenCommand.EARLIER_BOARDS)));
            }
        }

        /** A pattern that is too large for what was asked only gives a warning. */
        @Override
        public void onFailure(Throwable failure, boolean wasRunning) {
            running.set(false);
            jumping.set(false);
            if (failure instanceof RefusalException) {
                notifier.warn(words.refusal(wasRunning ? "life.stopped" : "life.cannot", failure));
            } else {
                tasks.report(failure);
            }
        }

        @Override
        public void changeRule(UnaryOperator<Rule> change) {
            LifeViewModel.this.changeRule(change);
        }

        @Override
        public void goTo(long generation) {
            LifeViewModel.this.goTo(editor -> generation);
            jumping.set(true);
        }
    }
}
