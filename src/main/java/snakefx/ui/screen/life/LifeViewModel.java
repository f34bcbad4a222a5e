package snakefx.ui.screen.life;

import snakefx.content.LibraryPattern;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import snakefx.content.look.Theme;
import snakefx.input.CommandTable;
import snakefx.input.ScreenCommand;
import snakefx.life.Bounds;
import snakefx.life.LifeException;
import snakefx.life.Pattern;
import snakefx.life.PatternEditor;
import snakefx.life.Rule;
import snakefx.life.World;
import snakefx.profile.Store;
import snakefx.ui.board.paint.BoardLook;
import snakefx.ui.control.Hint;
import snakefx.ui.screen.Choices;
import snakefx.ui.screen.FileDialogs;
import snakefx.ui.screen.ScreenContext;
import snakefx.ui.screen.ViewModel;

/** The Game of Life sandbox. It runs the universe at its speed, and has at most one picture made at a time. */
public final class LifeViewModel extends ViewModel {
    private static final List<World> WORLDS = List.of(World.PLANE, World.BOX, World.TORUS);

    /** A soup fills the view, up to this many cells a side. */
    private static final long LARGEST_SOUP = 2048;

    /** The dialog that is open over the board. */
    enum Dialog {
        NONE,
        PATTERNS,
        RULE,
        KEYS
    }

    private final FileDialogs files;
    private final LifeWorker worker;
    private final PatternImportExport patterns;
    private final LifeCamera camera = new LifeCamera();
    private final LifeSpeed speed = new LifeSpeed();
    private final BooleanProperty running = new SimpleBooleanProperty();
    private final StringProperty speedLabel = new SimpleStringProperty();
    private final ObjectProperty<LifeWorker.Picture> picture = new SimpleObjectProperty<>();
    private final ObjectProperty<LifeRasterizer.Colours> colours = new SimpleObjectProperty<>();
    private final ObjectProperty<Dialog> dialog = new SimpleObjectProperty<>(Dialog.NONE);
    private final StringProperty ruleText = new SimpleStringProperty("");
    private final StringProperty ruleError = new SimpleStringProperty("");
    private boolean stale;
    private boolean painting;

    /**
     * Opens the sandbox. A pattern or a rule that is given replaces that of the last visit, which undo brings back.
     *
     * @param onRun gets each small pattern that is about to run, on a background thread
     */
    public LifeViewModel(
            ScreenContext context,
            Store<PatternEditor.State> stored,
            FileDialogs files,
            Optional<Pattern> pattern,
            Optional<Rule> rule,
            Consumer<Pattern> onRun) {
        super(context);
        this.files = files;
        worker = new LifeWorker(stored, tasks, this::stopOnFailure, onRun);
        patterns = new PatternImportExport(worker, words, notifier, wasOpened -> {
            if (wasOpened) {
                fitPattern(LifeCamera.USUAL_CELL);
            }
            repaint();
        });
        commandsDependOn(dialog);
        speedLabel.set(speed.label(words));
        camera.viewportProperty().subscribe(viewport -> repaint());
        pattern.ifPresent(given -> edit(editor -> editor.open(given)));
        fitPattern(LifeCamera.USUAL_CELL);
        rule.ifPresent(given -> changeRule(old -> given));
    }

    @Override
    public ObservableValue<BoardLook> look() {
        return lookIn(Theme.NIGHT);
    }

    LifeCamera camera() {
        return camera;
    }

    /** Returns the property for the colours to paint in, which the view takes from its style sheet. */
    ObjectProperty<LifeRasterizer.Colours> colours() {
        return colours;
    }

    /** Returns the latest picture, which is null until the first has been made. */
    ObservableValue<LifeWorker.Picture> picture() {
        return picture;
    }

    ObservableValue<String> generation() {
        return picture.map(it -> words.format("number", it.generation()));
    }

    ObservableValue<String> population() {
        return picture.map(it -> words.format("number", it.population()));
    }

    ObservableValue<String> rule() {
        return picture.map(it -> it.rule().toString());
    }

    ObservableValue<String> speedLabel() {
        return speedLabel;
    }

    ObservableValue<Boolean> running() {
        return running;
    }

    ObservableValue<String> runLabel() {
        return running.map(it -> words.get(it ? "life.pause" : "life.run"));
    }

    ObjectProperty<Dialog> dialog() {
        return dialog;
    }

    StringProperty ruleText() {
        return ruleText;
    }

    ObservableValue<String> ruleError() {
        return ruleError;
    }

    /** Lists every key and every use of the mouse. The bundle has them as "key=action" pairs, separated by "|". */
    List<Hint> allKeys() {
        return Stream.of(words.get("life.keys").split("\\|", -1))
                .map(pair -> pair.split("=", 2))
                .map(pair -> new Hint(pair[0], pair[1], Optional.empty()))
                .toList();
    }

    void toggleRunning() {
        running.set(!running.get());
        if (running.get()) {
            speed.start(now());
            edit(PatternEditor::saveUndoStep);
        }
    }

    void beginStroke(LifeCell cell) {
        edit(editor -> editor.beginStroke(cell.x(), cell.y()));
    }

    void continueStroke(LifeCell from, LifeCell to) {
        edit(editor -> editor.continueStroke(from.x(), from.y(), to.x(), to.y()));
    }

    void stamp(LibraryPattern pattern) {
        dialog.set(Dialog.NONE);
        LifeCell cell = camera.visibleCursor();
        edit(editor -> editor.stamp(pattern.cells(), cell.x(), cell.y()));
    }

    void askRule() {
        worker.ask(editor -> editor.universe().rule(), rule -> {
            ruleText.set(rule.toString());
            ruleError.set("");
            dialog.set(Dialog.RULE);
        });
    }

    @Override
    public boolean openFile(Path file) {
        running.set(false);
        patterns.open(file);
        return true;
    }

    @Override
    protected void addCommands(CommandTable table) {
        switch (dialog.get()) {
            case NONE -> {
                addBoardCommands(table);
                addViewAndFileCommands(table);
                table.hint("hint.menu", ScreenCommand.BACK);
                return;
            }
            case PATTERNS -> table.hint("hint.stamp", ScreenCommand.CONFIRM);
            case RULE -> table.on(ScreenCommand.CONFIRM, this::useTypedRule).label("hint.use-rule");
            case KEYS -> table.on(ScreenCommand.CONFIRM, () -> dialog.set(Dialog.NONE));
        }
        table.on(ScreenCommand.BACK, () -> dialog.set(Dialog.NONE))
                .label(dialog.get() == Dialog.KEYS ? "life.keys.close" : "hint.cancel");
    }

    @Override
    protected boolean onFrame(long now) {
        if (painting || !camera.hasSize() || colours.get() == null) {
            return true;
        }
        long due = running.get() ? speed.take(now) : 0;
        if (due > 0) {
            worker.run(due);
        }
        if (due > 0 || stale) {
            stale = false;
            painting = true;
            worker.paint(camera.viewport(), colours.get(), made -> {
                painting = false;
                picture.set(made);
            });
        }
        return running.get();
    }

    @Override
    protected void onClose() {
        worker.close();
    }

    private void addBoardCommands(CommandTable table) {
        table.on(ScreenCommand.TOGGLE, this::toggleRunning).label("life.run");
        table.on(ScreenCommand.NEXT_GENERATION, () -> {
                    pauseAnd(PatternEditor::saveUndoStep);
                    worker.run(1);
                })
                .repeating()
                .label("hint.step");
        table.on(
                        List.of(ScreenCommand.FASTER, ScreenCommand.SLOWER),
                        command -> changeSpeed(command == ScreenCommand.FASTER ? 1 : -1))
                .label("hint.speed");
        table.on(ScreenCommand.RANDOM_SOUP, this::fillRandomly).label("hint.soup");
        table.on(ScreenCommand.PATTERNS, () -> dialog.set(Dialog.PATTERNS)).label("life.patterns");
        table.on(ScreenCommand.CLEAR, () -> pauseAnd(PatternEditor::clear)).label("hint.clear");
        table.on(ScreenCommand.HELP, () -> dialog.set(Dialog.KEYS)).label("hint.all-keys");
        table.on(ScreenCommand.CONFIRM, () -> beginStroke(camera.visibleCursor()));
        table.on(ScreenCommand.GO_TO_START, () -> pauseAnd(PatternEditor::resetToStart));
        table.on(ScreenCommand.UNDO, () -> pauseAnd(PatternEditor::undo)).repeating();
        table.on(ScreenCommand.RULE, this::askRule);
        table.on(
                ScreenCommand.NEXT_WORLD, () -> changeRule(old -> old.withWorld(Choices.step(WORLDS, old.world(), 1))));
    }

    private void addViewAndFileCommands(CommandTable table) {
        table.on(
                        ScreenCommand.ARROWS,
                        arrow -> camera.stepCursor(arrow.direction().orElseThrow()))
                .repeating();
        table.on(ScreenCommand.PAGE_UP, () -> camera.zoomAtCursor(1));
        table.on(ScreenCommand.PAGE_DOWN, () -> camera.zoomAtCursor(-1));
        table.on(ScreenCommand.FIT, () -> fitPattern(2 * LifeCamera.USUAL_CELL));
        table.on(ScreenCommand.OPEN, () -> files.open(words.get("life.open")).ifPresent(this::openFile));
        table.on(
                ScreenCommand.SAVE,
                () -> files.save(words.get("life.save"), "pattern.rle").ifPresent(patterns::save));
        table.on(ScreenCommand.COPY, patterns::copy);
        table.on(ScreenCommand.PASTE, () -> patterns.paste(camera.visibleCursor()));
    }

    private void changeSpeed(int by) {
        speed.change(by);
        speed.start(now());
        speedLabel.set(speed.label(words));
    }

    private void fillRandomly() {
        var area = camera.viewport().visible().centralPart(LARGEST_SOUP);
        edit(editor -> editor.fillRandomly(area, ThreadLocalRandom.current()));
    }

    private void useTypedRule() {
        try {
            Rule typed = Rule.parse(ruleText.get().strip());
            dialog.set(Dialog.NONE);
            changeRule(old -> typed);
        } catch (LifeException e) {
            ruleError.set(words.format("life.rule.refused", e.getMessage()));
        }
    }

    /** Changes the rule. If the new world is bounded in both directions, the view then shows all of it. */
    private void changeRule(UnaryOperator<Rule> change) {
        worker.ask(editor -> editor.setRule(change.apply(editor.universe().rule())), dropped -> {
            if (dropped > 0) {
                notifier.warn(words.format("life.dropped", dropped));
            }
        });
        worker.ask(editor -> editor.universe().rule().world(), world -> {
            if (world.width() > 0 && world.height() > 0) {
                camera.fit(world.bounds(), LifeCamera.USUAL_CELL);
            }
        });
        repaint();
    }

    private void fitPattern(int largestCell) {
        worker.ask(
                editor -> editor.universe().snapshot().cells().boundingBox(),
                box -> camera.fit(box.orElse(new Bounds(0, 0, 0, 0)), largestCell));
    }

    private void pauseAnd(Consumer<PatternEditor> change) {
        running.set(false);
        edit(change);
    }

    private void edit(Consumer<PatternEditor> change) {
        worker.edit(change);
        repaint();
    }

    private void repaint() {
        stale = true;
        requestFrame();
    }

    /** Stops the run after a failure. A pattern that outgrows the limits only gives a warning. */
    private void stopOnFailure(Throwable failure) {
        running.set(false);
        if (failure instanceof LifeException) {
            notifier.warn(words.format("life.stopped", failure.getMessage()));
        } else {
            tasks.report(failure);
        }
    }
}
