package snakefx.ui.screen.newgame;

import java.util.Optional;
import java.util.function.Function;
import java.util.function.ObjIntConsumer;
import javafx.css.PseudoClass;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.ToggleButton;
import snakefx.content.twist.Twists;
import snakefx.engine.twist.TwistType;
import snakefx.ui.board.Picture;
import snakefx.ui.control.Chooser;
import snakefx.ui.control.Focus;
import snakefx.ui.control.KeyGrid;
import snakefx.ui.screen.newgame.OptionsViewModel.Form;

/** Binds {@code game-options.fxml}. */
public final class OptionsController {
    private static final PseudoClass CROWDED = PseudoClass.getPseudoClass("crowded");
    private static final int TWIST_COLUMNS = 5;

    private final OptionsViewModel model;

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
    private KeyGrid twists;

    public OptionsController(OptionsViewModel model) {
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
        size.disableProperty().bind(model.form().map(Form::hasLevel));
        sides.visibleProperty().bind(model.form().map(Form::hasCustomSize));
        twists.fill(TWIST_COLUMNS, Twists.ALL.stream().map(this::twistButton).toList());
        model.form().subscribe(form -> twists.pseudoClassStateChanged(CROWDED, form.hasCustomSize()));
        Focus.request(mode);
    }

    private void bind(Chooser chooser, Function<Form, String> value, ObjIntConsumer<GameChoices> step) {
        chooser.bind(model.form().map(value), by -> model.change(choices -> step.accept(choices, by)));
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
