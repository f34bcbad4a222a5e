package snakefx.ui.screen.editor;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import snakefx.common.Range;
import snakefx.content.Mode;
import snakefx.content.Setup;
import snakefx.content.level.LevelDraft;
import snakefx.content.level.LevelException;
import snakefx.engine.grid.Cell;
import snakefx.engine.grid.Direction;
import snakefx.engine.grid.Edges;
import snakefx.engine.grid.Size;
import snakefx.profile.Profile;
import snakefx.text.Words;
import snakefx.ui.board.BoardView;
import snakefx.ui.control.Chooser;
import snakefx.ui.control.MenuColumn;
import snakefx.ui.screen.Navigator;
import snakefx.ui.screen.Screen;

/** The level editor. */
public final class EditorController implements Screen {
    private static final Range GOAL = new Range(0, 99);
    private static final List<LevelDraft.Brush> BRUSHES = List.of(LevelDraft.Brush.values());

    private final Navigator navigator;
    private final Profile profile;
    private final EditorModel model;
    private final Consumer<Path> onSaved;
    private final DraftFile file;

    @FXML
    private BoardView board;

    @FXML
    private TextField name;

    @FXML
    private Chooser brush;

    @FXML
    private Chooser width;

    @FXML
    private Chooser height;

    @FXML
    private Chooser edges;

    @FXML
    private Chooser goal;

    @FXML
    private Label status;

    @FXML
    private Node question;

    @FXML
    private MenuColumn answers;

    public EditorController(
            LevelDraft sketch, Optional<Path> file, Consumer<Path> onSaved, Navigator navigator, Profile profile) {
        this.navigator = navigator;
        this.profile = profile;
        this.model = new EditorModel(sketch);
        this.onSaved = onSaved;
        this.file = new DraftFile(profile.levels(), file, sketch);
    }

    @Override
    public void opened() {
        connect(brush, by -> model.pick(Chooser.step(BRUSHES, model.brush(), by)));
        connect(width, by -> resize(by, 0));
        connect(height, by -> resize(0, by));
        connect(
                edges,
                by -> setKey(
                        "edges",
                        Chooser.step(List.of(Edges.values()), chosenEdges(), by).id()));
        connect(goal, by -> {
            int apples = GOAL.step(Math.min(GOAL.max(), chosenGoal()), by);
            setKey("goal", apples == 0 ? "" : Integer.toString(apples));
        });
        name.textProperty().addListener((source, before, text) -> {
            if (!text.strip().equals(chosenName())) {
                setKey("name", text);
                refresh();
            }
        });
        board.focusedProperty().addListener((source, before, focused) -> refresh());
        board.setOnMouseMoved(move -> point(move, model::moveTo));
        board.setOnMouseDragged(drag -> point(drag, model::dragTo));
        board.setOnMousePressed(press -> point(press, cell -> {
            model.moveTo(cell);
            if (model.cursor().equals(cell)) {
                board.requestFocus();
                model.press(press.getButton() == MouseButton.SECONDARY);
            }
        }));
        board.requestFocus();
    }

    @Override
    public void refresh() {
        LevelDraft sketch = model.sketch();
        if (!name.getText().strip().equals(chosenName())) {
            name.setText(chosenName());
        }
        brush.setValue(Words.ENGLISH.get("brush", model.brush()));
        width.setValue(Integer.toString(sketch.size().width()));
        height.setValue(Integer.toString(sketch.size().height()));
        edges.setValue(Words.ENGLISH.get("edges", chosenEdges()));
        goal.setValue(Words.ENGLISH.format("editor.goal.apples", chosenGoal()));
        board.follow(profile.settings().value(), Mode.CLASSIC);
        DraftPicture.show(
                sketch, Optional.of(model.cursor()).filter(it -> board.isFocused() || board.isHover()), board);
        playable();
    }

    @Override
    public boolean keyPressed(KeyEvent key) {
        KeyCode code = key.getCode();
        if (code == KeyCode.ESCAPE && (question.isVisible() || file.lacks(model.sketch()))) {
            ask(!question.isVisible());
            return true;
        }
        boolean used = !question.isVisible() && (key.isShortcutDown() ? shortcut(code) : boardKey(key));
        if (used) {
            refresh();
        }
        return used;
    }

    @Override
    public void closed() {
        file.rescue(model.sketch());
    }

    @FXML
    void play() {
        playable().ifPresentOrElse(navigator::tryOut, () -> navigator.warn(status.getText()));
    }

    @FXML
    void save() {
        save(() -> {});
    }

    @FXML
    void saveAndLeave() {
        ask(false);
        save(navigator::back);
    }

    @FXML
    void discard() {
        file.discard(model.sketch());
        navigator.back();
    }

    private void save(Runnable then) {
        file.save(model.sketch(), path -> {
            navigator.announce(Words.ENGLISH.format("file.saved", path));
            onSaved.accept(path);
            if (board.getScene() != null) {
                then.run();
            }
        });
    }

    private boolean shortcut(KeyCode key) {
        switch (key) {
            case S -> save();
            case Z -> model.undo();
            default -> {
                return false;
            }
        }
        return true;
    }

    private boolean boardKey(KeyEvent key) {
        if (!board.isFocused()) {
            return false;
        }
        switch (key.getCode()) {
            case UP -> move(Direction.UP, key);
            case DOWN -> move(Direction.DOWN, key);
            case LEFT -> move(Direction.LEFT, key);
            case RIGHT -> move(Direction.RIGHT, key);
            case SPACE -> model.press(false);
            case DELETE, BACK_SPACE -> model.press(true);
            case B -> model.pick(Chooser.step(BRUSHES, model.brush(), 1));
            case ENTER, P -> play();
            default -> {
                return false;
            }
        }
        return true;
    }

    private void move(Direction way, KeyEvent key) {
        if (key.isShiftDown()) {
            model.drawTowards(way);
        } else {
            model.moveTo(model.cursor().towards(way, 1));
        }
    }

    private void point(MouseEvent event, Consumer<Cell> action) {
        action.accept(board.cellAt(event.getX(), event.getY()));
        refresh();
    }

    /** Also says how to use the brush, or else why the level cannot be played. */
    private Optional<Setup> playable() {
        try {
            Setup setup = Setup.of(Mode.CLASSIC, model.level());
            status.setText(Words.ENGLISH.get("brush.help", model.brush()));
            return Optional.of(setup);
        } catch (LevelException e) {
            status.setText(Words.ENGLISH.format("new-game.refused", e.reason()));
            return Optional.empty();
        }
    }

    private void ask(boolean asking) {
        question.setVisible(asking);
        if (asking) {
            answers.focusFirst();
        } else {
            board.requestFocus();
        }
    }

    private void resize(int wider, int higher) {
        Size size = model.sketch().size();
        model.change(model.sketch()
                .resized(new Size(
                        Range.MENU_WIDTH.nudge(size.width(), wider), Range.MENU_HEIGHT.nudge(size.height(), higher))));
    }

    private void setKey(String key, String value) {
        model.change(model.sketch().withKey(key, value));
    }

    private String chosenName() {
        return model.level().keys().name().orElse("");
    }

    private Edges chosenEdges() {
        return model.level().keys().edges().orElse(Edges.SOLID);
    }

    private int chosenGoal() {
        return model.level().keys().goal().orElse(0);
    }

    private void connect(Chooser chooser, IntConsumer step) {
        chooser.onStep(by -> {
            step.accept(by);
            refresh();
        });
    }
}
