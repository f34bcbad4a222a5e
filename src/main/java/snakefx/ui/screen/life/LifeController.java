package snakefx.ui.screen.life;

import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import snakefx.ui.control.Focus;
import snakefx.ui.control.HintBar;

/** Binds {@code life.fxml}. */
public final class LifeController {
    private final LifeViewModel model;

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
    private Button patterns;

    @FXML
    private Button askRule;

    @FXML
    private Button listKeys;

    @FXML
    private HintBar hints;

    public LifeController(LifeViewModel model) {
        this.model = model;
    }

    @FXML
    void initialize() {
        view.bind(model);
        LifeMouse.attach(view, model);
        generation.textProperty().bind(model.generation());
        population.textProperty().bind(model.population());
        rule.textProperty().bind(model.rule());
        speed.textProperty().bind(model.speedLabel());
        run.textProperty().bind(model.runLabel());
        run.setOnAction(press -> model.toggleRunning());
        patterns.setOnAction(press -> model.dialog().set(LifeViewModel.Dialog.PATTERNS));
        askRule.setOnAction(press -> model.askRule());
        listKeys.setOnAction(press -> model.dialog().set(LifeViewModel.Dialog.KEYS));
        hints.bind(model.hints());
        model.dialog().subscribe(dialog -> {
            hints.setVisible(dialog == LifeViewModel.Dialog.NONE);
            if (hints.isVisible()) {
                Focus.request(view);
            }
        });
    }
}
