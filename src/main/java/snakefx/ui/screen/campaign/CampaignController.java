package snakefx.ui.screen.campaign;

import java.util.List;
import javafx.css.PseudoClass;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import snakefx.content.Maze;
import snakefx.ui.board.BoardView;
import snakefx.ui.control.Focus;
import snakefx.ui.control.HintBar;
import snakefx.ui.control.KeyGrid;
import snakefx.ui.control.Labels;
import snakefx.ui.control.ProgressMarks;

/** Binds {@code campaign.fxml}. */
public final class CampaignController {
    private static final PseudoClass LOCKED = PseudoClass.getPseudoClass("locked");
    private static final int COLUMNS = 5;

    private final CampaignViewModel model;

    @FXML
    private Label total;

    @FXML
    private KeyGrid map;

    @FXML
    private Label task;

    @FXML
    private Label times;

    @FXML
    private HintBar hints;

    public CampaignController(CampaignViewModel model) {
        this.model = model;
    }

    @FXML
    void initialize() {
        total.textProperty().bind(model.total());
        task.textProperty().bind(model.task());
        times.textProperty().bind(model.times());
        hints.bind(model.hints());
        model.cards().subscribe(cards -> {
            List<Button> buttons = cards.stream().map(this::button).toList();
            Maze selected = model.selected().get();
            map.fill(COLUMNS, buttons);
            Focus.request(buttons.get(selected.number() - 1));
        });
    }

    private Button button(CampaignViewModel.Card card) {
        var thumbnail = new BoardView();
        thumbnail.lookProperty().bind(model.look());
        thumbnail.frameProperty().set(CampaignViewModel.thumbnail(card.maze()));
        VBox.setVgrow(thumbnail, Priority.ALWAYS);
        var stars = new ProgressMarks();
        stars.getStyleClass().add("stars");
        stars.show(card.stars(), card.status());
        var face = new VBox(
                thumbnail,
                Labels.styled(card.name(), "name"),
                card.isOpen() ? stars : Labels.styled(card.status(), "lock"));
        face.getStyleClass().add("face");

        var button = new Button("", face);
        button.getStyleClass().setAll("card");
        button.setAccessibleText(card.name() + ", " + card.status());
        button.pseudoClassStateChanged(LOCKED, !card.isOpen());
        button.layoutBoundsProperty().subscribe(bounds -> face.setPrefSize(bounds.getWidth(), bounds.getHeight()));
        button.setOnAction(press -> model.play(card.maze()));
        Focus.onGained(button, () -> model.selected().set(card.maze()));
        return button;
    }
}
