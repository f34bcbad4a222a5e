package snakefx.ui.screen.newgame;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.ObjIntConsumer;
import java.util.stream.IntStream;
import javafx.css.PseudoClass;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Priority;
import snakefx.common.Range;
import snakefx.content.twist.Twists;
import snakefx.engine.twist.TwistType;
import snakefx.input.ScreenCommand;
import snakefx.ui.board.BoardView;
import snakefx.ui.board.Picture;
import snakefx.ui.control.Chooser;
import snakefx.ui.control.CommandEvent;
import snakefx.ui.control.Focus;
import snakefx.ui.control.HintBar;
import snakefx.ui.control.KeyGrid;
import snakefx.ui.screen.newgame.NewGameViewModel.Form;

/** Binds {@code new-game.fxml}. */
public final class NewGameController {
    private static final PseudoClass CROWDED = PseudoClass.getPseudoClass("crowded");
    private static final int TWIST_COLUMNS = 5;

    private final NewGameViewModel model;

    @FXML
    private Chooser mode;

    @FXML
    private Chooser size;

    @FXML
    private Node sides;

    @FXML
    private Chooser width;

    @FXML
    private Chooser height;

    @FXML
    private Chooser speed;

    @FXML
    private Chooser apples;

    @FXML
    private Chooser level;

    @FXML
    private Chooser players;

    @FXML
    private Pane rivals;

    @FXML
    private KeyGrid twists;

    @FXML
    private BoardView board;

    @FXML
    private Label heading;

    @FXML
    private Label about;

    @FXML
    private Label best;

    @FXML
    private TextField code;

    @FXML
    private Button surprise;

    @FXML
    private Button edit;

    @FXML
    private Button watch;

    @FXML
    private Button start;

    @FXML
    private HintBar hints;

    public NewGameController(NewGameViewModel model) {
        this.model = model;
    }

    @FXML
    void initialize() {
        bind(mode, Form::mode, GameChoices::stepMode);
        bind(size, Form::size, GameChoices::stepSize);
        bind(width, Form::width, GameChoices::stepWidth);
        bind(height, Form::height, GameChoices::stepHeight);
        bind(speed, Form::speed, GameChoices::stepSpeed);
        bind(apples, Form::apples, GameChoices::stepApples);
        bind(level, Form::level, GameChoices::stepLevel);
        bind(players, form -> Integer.toString(form.rivals().size() + 1), GameChoices::stepPlayers);
        size.disableProperty().bind(model.form().map(Form::hasLevel));
        sides.visibleProperty().bind(model.form().map(Form::hasCustomSize));
        rivals.visibleProperty().bind(model.form().map(form -> !form.rivals().isEmpty()));
        rivals.getChildren()
                .setAll(IntStream.range(0, Range.SNAKES.max() - 1)
                        .mapToObj(this::rivalChooser)
                        .toList());
        twists.fill(TWIST_COLUMNS, Twists.ALL.stream().map(this::twistButton).toList());

        model.form()
                .subscribe(form -> twists.pseudoClassStateChanged(
                        CROWDED, form.hasCustomSize() || !form.rivals().isEmpty()));

        board.bind(model.look(), model.preview());
        board.visibleProperty().bind(board.frameProperty().isNotNull());
        heading.textProperty().bind(model.heading());
        about.textProperty().bind(model.about());
        surprise.setOnAction(press -> model.surprise());
        code.addEventHandler(
                CommandEvent.GIVEN, event -> event.handle(List.of(ScreenCommand.CONFIRM), start::requestFocus));
        code.textProperty().subscribe((before, text) -> {
            if (!code.isFocused() && !text.isEmpty()) {
                start.requestFocus();
            }
        });
        best.textProperty().bind(model.best());
        code.textProperty().bindBidirectional(model.code());
        edit.textProperty().bind(model.form().map(Form::editLabel));
        edit.setOnAction(press -> model.edit());
        watch.setOnAction(press -> model.watchAutopilot());
        start.setOnAction(press -> model.start());
        model.startFocused().bind(start.focusedProperty());
        hints.bind(model.hints());
        Focus.request(rivals.isVisible() ? players : mode);
    }

    private void bind(Chooser chooser, Function<Form, String> value, ObjIntConsumer<GameChoices> step) {
        chooser.bind(model.form().map(value), by -> model.change(choices -> step.accept(choices, by)));
    }

    private Chooser rivalChooser(int index) {
        Chooser chooser = Chooser.stacked();
        chooser.setName(model.nameOfSeat(index + 1));
        chooser.visibleProperty()
                .bind(model.form().map(form -> index < form.rivals().size()));
        bind(
                chooser,
                form -> index < form.rivals().size() ? form.rivals().get(index) : "",
                (choices, by) -> choices.stepRival(index, by));
        HBox.setHgrow(chooser, Priority.ALWAYS);
        return chooser;
    }

    private ToggleButton twistButton(TwistType twist) {
        var button = new ToggleButton("", Picture.of(twist));
        button.getStyleClass().setAll("card");
        button.setAccessibleHelp(model.ruleOf(twist));
        button.setOnAction(press -> model.change(choices -> choices.toggle(twist)));
        button.focusedProperty()
                .subscribe(
                        (before, focused) -> model.focusTwist(Optional.of(twist).filter(it -> focused)));
        model.form().map(form -> form.twists().contains(twist)).subscribe(isOn -> {
            button.setSelected(isOn);
            button.setText((isOn ? "✓ " : "") + model.nameOf(twist));
        });
        return button;
    }
}
