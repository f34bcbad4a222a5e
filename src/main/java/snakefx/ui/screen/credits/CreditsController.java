package snakefx.ui.screen.credits;

import javafx.fxml.FXML;
import javafx.scene.control.Label;
import snakefx.ui.control.Focus;
import snakefx.ui.control.HintBar;

/** Binds {@code credits.fxml}. */
public final class CreditsController {
    private final CreditsViewModel model;

    @FXML
    private Label folder;

    @FXML
    private Label licences;

    @FXML
    private HintBar hints;

    public CreditsController(CreditsViewModel model) {
        this.model = model;
    }

    @FXML
    void initialize() {
        licences.setText(String.join("\n", CreditsViewModel.licences()));
        folder.setText(model.dataFolder());
        hints.bind(model.hints());
        Focus.request(folder);
    }
}
