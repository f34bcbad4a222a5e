package snakefx.ui.screen.code;

import javafx.fxml.FXML;
import snakefx.ui.control.HintBar;
import snakefx.ui.control.Meter;

/** Binds {@code code.fxml}. */
public final class CodeController {
    private final CodeViewModel model;

    @FXML
    private Meter progress;

    @FXML
    private HintBar hints;

    public CodeController(CodeViewModel model) {
        this.model = model;
    }

    @FXML
    void initialize() {
        model.progress().subscribe(done -> progress.show(done.doubleValue()));
        hints.bind(model.hints());
    }
}
