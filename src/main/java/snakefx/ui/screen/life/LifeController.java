package snakefx.ui.screen.life;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.LongSupplier;
import java.util.function.UnaryOperator;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import snakefx.life.Bounds;
import snakefx.life.Pattern;
import snakefx.life.PatternEditor;
import snakefx.life.Rule;
import snakefx.life.World;
import snakefx.profile.Profile;
import snakefx.text.Words;
import snakefx.ui.screen.FileDialogs;
import snakefx.ui.screen.Navigator;
import snakefx.ui.screen.Screen;

/** The Game of Life sandbox: binds its HUD and gives its keys their meaning. */
public final class LifeController implements Screen {
    private static final List<World> WORLDS = List.of(World.PLANE, World.BOX, World.TORUS);

    /** A soup fills the view, up to this many cells a side. */
    private static final long LARGEST_SOUP = 2048;

    private final Navigator navigator;
    private final Profile profile;
    private final FileDialogs files;
    private final LongSupplier nanos;
    private LifeModel model;
    private PatternImportExport exchange;

    @FXML
    private LifeView view;

    @FXML
    private Label generation;

    @FXML
    private Label population;

    @FXML
    private Label rule;

    @FXML
    private Label speed;

    @FXML
    private Button run;

    @FXML
    private LifeDialogs dialogsController;

    public LifeController(Navigator navigator, Profile profile, FileDialogs files, LongSupplier nanos) {
        this.navigator = navigator;
        this.profile = profile;
        this.files = files;
        this.nanos = nanos;
    }

    @Override
    public void opened() {
        model = new LifeModel(view, profile.life(), nanos, navigator::warn);
        exchange = new PatternImportExport(model, navigator, () -> fit(LifeView.USUAL_CELL));
        Pointer.attach(view, model);
        generation
                .textProperty()
                .bind(model.pictureProperty().map(it -> Words.ENGLISH.format("number", it.generation())));
        population
                .textProperty()
                .bind(model.pictureProperty().map(it -> Words.ENGLISH.format("number", it.population())));
        rule.textProperty().bind(model.pictureProperty().map(it -> it.rule().toString()));
        speed.textProperty().bind(model.speedProperty());
        model.runningProperty().subscribe(running -> {
            run.setText(Words.ENGLISH.get(running ? "life.pause" : "life.run"));
            view.showCursor(!running);
        });
        view.requestFocus();
    }

    /** Puts what the command line gave over the board of the last visit, which undo brings back. */
    public void start(Optional<Pattern> pattern, Optional<Rule> givenRule) {
        pattern.ifPresent(given -> model.edit(bench -> bench.open(given)));
        fit(LifeView.USUAL_CELL);
        givenRule.ifPresent(given -> changeRule(old -> given));
    }

    @Override
    public boolean keyPressed(KeyEvent key) {
        if (dialogsController.isOpen()) {
            return dialogsController.keyPressed(key.getCode());
        }
        return key.isShortcutDown() ? shortcut(key.getCode()) : command(key.getCode()) || move(key.getCode());
    }

    @Override
    public boolean repeats(KeyCode key) {
        return key.isArrowKey() || List.of(KeyCode.N, KeyCode.TAB, KeyCode.Z).contains(key);
    }

    @Override
    public boolean dropped(Path file) {
        exchange.open(file);
        return true;
    }

    @Override
    public void closed() {
        model.close();
    }

    @FXML
    void toggleRunning() {
        model.toggleRunning();
    }

    @FXML
    void pick() {
        dialogsController.pick(stamp -> view.atCursor((x, y) -> model.edit(bench -> bench.stamp(stamp.cells(), x, y))));
    }

    @FXML
    void askRule() {
        model.ask(bench -> bench.universe().rule(), now -> dialogsController.askRule(now, it -> changeRule(old -> it)));
    }

    @FXML
    void listKeys() {
        dialogsController.listKeys();
    }

    private boolean shortcut(KeyCode key) {
        switch (key) {
            case Z -> model.pauseAnd(PatternEditor::undo);
            case O -> files.open(Words.ENGLISH.get("life.open")).ifPresent(exchange::open);
            case S -> files.save(Words.ENGLISH.get("life.save"), "pattern.rle").ifPresent(exchange::save);
            case C -> exchange.copy();
            case V -> view.atCursor(exchange::paste);
            default -> {
                return false;
            }
        }
        return true;
    }

    private boolean command(KeyCode key) {
        switch (key) {
            case SPACE -> toggleRunning();
            case N, TAB -> model.step();
            case PLUS, ADD, EQUALS -> model.changeSpeed(1);
            case MINUS, SUBTRACT -> model.changeSpeed(-1);
            case ENTER -> view.atCursor((x, y) -> model.edit(bench -> bench.beginStroke(x, y)));
            case C -> model.pauseAnd(PatternEditor::clear);
            case HOME -> model.pauseAnd(PatternEditor::resetToStart);
            case R -> soup();
            case P -> pick();
            case U -> askRule();
            case W -> changeRule(old -> old.withWorld(WORLDS.get((WORLDS.indexOf(old.world()) + 1) % WORLDS.size())));
            case H, F1 -> listKeys();
            default -> {
                return false;
            }
        }
        return true;
    }

    private boolean move(KeyCode key) {
        switch (key) {
            case LEFT -> view.stepCursor(-1, 0);
            case RIGHT -> view.stepCursor(1, 0);
            case UP -> view.stepCursor(0, -1);
            case DOWN -> view.stepCursor(0, 1);
            case PAGE_UP -> view.zoom(1);
            case PAGE_DOWN -> view.zoom(-1);
            case F -> fit(2 * LifeView.USUAL_CELL);
            default -> {
                return false;
            }
        }
        return true;
    }

    private void soup() {
        Bounds area = view.viewport().visible().middle(LARGEST_SOUP);
        model.edit(bench -> bench.fillRandomly(area, ThreadLocalRandom.current()));
    }

    private void changeRule(UnaryOperator<Rule> change) {
        model.ask(bench -> bench.setRule(change.apply(bench.universe().rule())), exchange::warnOfDropped);
        model.ask(bench -> bench.universe().rule().world(), world -> {
            if (world.width() > 0 && world.height() > 0) {
                view.fit(world.bounds(), LifeView.USUAL_CELL);
            }
        });
    }

    private void fit(int largestCell) {
        model.ask(
                bench -> bench.universe().snapshot().cells().boundingBox(),
                extent -> view.fit(extent.orElse(new Bounds(0, 0, 0, 0)), largestCell));
    }
}
