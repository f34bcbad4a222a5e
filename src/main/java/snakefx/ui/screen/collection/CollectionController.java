package snakefx.ui.screen.collection;

import java.util.List;
import javafx.css.PseudoClass;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import snakefx.player.Reward;
import snakefx.ui.control.Focus;
import snakefx.ui.control.HintBar;
import snakefx.ui.control.KeyGrid;
import snakefx.ui.control.Labels;
import snakefx.ui.control.Meter;
import snakefx.ui.control.RewardPicture;
import snakefx.ui.screen.collection.CollectionViewModel.Entry;

/** Binds {@code collection.fxml}. */
public final class CollectionController {
    private static final PseudoClass LOCKED = PseudoClass.getPseudoClass("locked");
    private static final PseudoClass SELECTED = PseudoClass.getPseudoClass("selected");
    private static final int SNAKE_COLUMNS = 10;
    private static final int BADGE_COLUMNS = 4;

    private final CollectionViewModel model;

    @FXML
    private Label total;

    @FXML
    private KeyGrid snakes;

    @FXML
    private KeyGrid badges;

    @FXML
    private Pane picture;

    @FXML
    private Label name;

    @FXML
    private Label earnedBy;

    @FXML
    private Label status;

    @FXML
    private Meter meter;

    @FXML
    private HintBar hints;

    public CollectionController(CollectionViewModel model) {
        this.model = model;
    }

    @FXML
    void initialize() {
        total.textProperty().bind(model.total());
        hints.bind(model.hints());
        snakes.fill(
                SNAKE_COLUMNS,
                CollectionViewModel.snakes().stream().map(this::card).toList());
        badges.fill(
                BADGE_COLUMNS,
                CollectionViewModel.badges().stream().map(this::card).toList());
        model.selected().flatMap(model::entry).subscribe(entry -> {
            picture.getChildren().setAll(List.of(RewardPicture.of(entry.note().reward())));
            name.setText(entry.note().name());
            earnedBy.setText(entry.note().earnedBy());
            status.setText(entry.status());
            meter.show(entry.share());
        });
        Focus.request(snakes.getChildren()
                .get(CollectionViewModel.snakes().indexOf(model.selected().get())));
    }

    private Button card(Reward reward) {
        Label label = Labels.styled("", "name");
        var progress = new Meter();
        var words = new VBox(label, progress);
        words.getStyleClass().add("words");
        HBox.setHgrow(words, Priority.ALWAYS);
        Pane face = reward instanceof Reward.Snake
                ? new VBox(RewardPicture.of(reward), words)
                : new HBox(RewardPicture.of(reward), words);
        face.getStyleClass().add("face");
        var card = new Button("", face);
        card.getStyleClass().setAll("card");
        face.prefWidthProperty().bind(card.widthProperty());
        card.setOnAction(press -> model.choose(reward));
        Focus.onGained(card, () -> model.selected().set(reward));
        model.entry(reward).subscribe(entry -> show(entry, card, label, progress));
        return card;
    }

    private static void show(Entry entry, Button card, Label label, Meter progress) {
        boolean hasTick = entry.isEarned() && entry.note().reward() instanceof Reward.Badge;
        label.setText((hasTick ? "✓ " : "") + entry.note().name());
        progress.show(entry.share());
        progress.setVisible(!entry.isEarned());
        progress.setManaged(!hasTick);
        card.pseudoClassStateChanged(LOCKED, !entry.isEarned());
        card.pseudoClassStateChanged(SELECTED, entry.isWorn());
        card.setAccessibleText(entry.note().name() + ", " + entry.status());
        card.setAccessibleHelp(entry.note().earnedBy());
    }
}
