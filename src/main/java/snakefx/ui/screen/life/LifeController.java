package snakefx.ui.screen.life;

import javafx.css.PseudoClass;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.Pane;
import javafx.util.Duration;
import snakefx.ui.control.Focus;
import snakefx.ui.control.HintBar;

/** Binds {@code life.fxml}. */
public final class LifeController {
    private static final PseudoClass SELECTED = PseudoClass.getPseudoClass("selected");
    private static final Duration TOOLTIP_DELAY = Duration.millis(250);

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
    private Label fate;

    @FXML
    private PopulationChart chart;

    @FXML
    private Pane toolbar;

    @FXML
    private ToolButton run;

    @FXML
    private Node welcome;

    @FXML
    private HintBar hints;

    public LifeController(LifeViewModel model) {
        this.model = model;
    }

    @FXML
    void initialize() {
        view.bind(model);
        LifeMouse.attach(view, model);
        bindFigures(model.figures());
        toolbar.lookupAll(".button").stream()
                .filter(ToolButton.class::isInstance)
                .map(ToolButton.class::cast)
                .forEach(this::bindTool);
        model.running().subscribe(running -> run.pseudoClassStateChanged(SELECTED, running));
        run.textProperty().bind(model.runLabel());
        welcome.visibleProperty().bind(model.welcomes());
        hints.bind(model.hints());
        model.dialogs().open().subscribe(dialog -> {
            hints.setVisible(dialog == LifeDialogs.Dialog.NONE);
            if (hints.isVisible()) {
                Focus.request(view);
            }
        });
    }

    private void bindFigures(LifeFigures figures) {
        generation.textProperty().bind(figures.generation());
        population.textProperty().bind(figures.population());
        Tooltip exact = tooltip();
        exact.textProperty().bind(figures.exact());
        generation.setTooltip(exact);
        population.setTooltip(exact);
        rule.textProperty().bind(figures.rule());
        fate.textProperty().bind(figures.fate());
        fate.visibleProperty().bind(fate.textProperty().isNotEmpty());
        figures.populations().subscribe(chart::show);
        speed.textProperty().bind(model.speedLabel());
    }

    private void bindTool(ToolButton button) {
        button.setTooltip(tooltip());
        button.getTooltip().setText(model.tooltip(button.getText(), button.command()));
        if (!button.equals(run)) {
            model.tools()
                    .tool()
                    .subscribe(tool -> button.pseudoClassStateChanged(SELECTED, tool.command == button.command()));
        }
    }

    private static Tooltip tooltip() {
        var tooltip = new Tooltip();
        tooltip.setShowDelay(TOOLTIP_DELAY);
        return tooltip;
    }
}
