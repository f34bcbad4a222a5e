package snakefx.ui.screen.expedition;

import javafx.css.PseudoClass;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import snakefx.ui.board.BoardView;
import snakefx.ui.board.Picture;
import snakefx.ui.control.Focus;
import snakefx.ui.control.HintBar;
import snakefx.ui.control.KeyGrid;
import snakefx.ui.control.PerkIcon;

/** Binds {@code findings.fxml}. */
public final class FindingsController {
    private static final PseudoClass LOCKED = PseudoClass.getPseudoClass("locked");
    private static final int PERK_COLUMNS = 12;

    private final FindingsViewModel model;

    @FXML
    private Label total;

    @FXML
    private KeyGrid perks;

    @FXML
    private KeyGrid creatures;

    @FXML
    private BoardView demonstration;

    @FXML
    private Label name;

    @FXML
    private Label about;

    @FXML
    private HintBar hints;

    public FindingsController(FindingsViewModel model) {
        this.model = model;
    }

    @FXML
    void initialize() {
        total.setText(model.total());
        hints.bind(model.hints());
        perks.fill(PERK_COLUMNS, model.perks().stream().map(this::card).toList());
        creatures.fill(
                model.creatures().size(),
                model.creatures().stream().map(this::card).toList());
        model.selected.subscribe(finding -> {
            name.setText(finding.name());
            about.setText(finding.about());
            demonstration.setVisible(finding.isMet());
            if (finding.isMet()) {
                demonstration.bind(model.look(), model.demonstration(finding));
            }
        });
        Focus.request(perks.getChildren().get(0));
    }

    private Button card(FindingsViewModel.Finding finding) {
        var card = new Button("", finding.perk().map(PerkIcon::of).orElse(Picture.of(finding.twist())));
        card.getStyleClass().setAll("card");
        card.pseudoClassStateChanged(LOCKED, !finding.isMet());
        card.setAccessibleText(finding.name());
        card.setAccessibleHelp(finding.about());
        Focus.onGained(card, () -> model.selected.set(finding));
        return card;
    }
}
