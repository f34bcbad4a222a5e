package snakefx.ui.screen.expedition;

import java.util.List;
import java.util.stream.IntStream;
import javafx.css.PseudoClass;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import snakefx.content.Room;
import snakefx.content.expedition.Expedition;
import snakefx.content.expedition.Visit;
import snakefx.ui.control.Focus;
import snakefx.ui.control.HintBar;
import snakefx.ui.control.KeyGrid;
import snakefx.ui.control.Labels;
import snakefx.ui.control.PerkIcon;

/** Binds {@code journey.fxml}. */
public final class JourneyController {
    private static final PseudoClass FATAL = PseudoClass.getPseudoClass("fatal");

    /** The height that the chart needs besides its bars, in lines of a bar's number. */
    private static final double ROUND_THE_BARS = 6;

    private final JourneyViewModel model;

    @FXML
    private Label headline;

    @FXML
    private Label details;

    @FXML
    private Label figures;

    @FXML
    private Label standing;

    @FXML
    private Label opened;

    @FXML
    private Pane way;

    @FXML
    private Pane perks;

    @FXML
    private KeyGrid cards;

    @FXML
    private HintBar hints;

    public JourneyController(JourneyViewModel model) {
        this.model = model;
    }

    @FXML
    void initialize() {
        headline.setText(model.headline());
        details.setText(model.details());
        figures.setText(model.figures());
        standing.textProperty().bind(model.standing());
        opened.setText(model.opened());
        hints.bind(model.hints());
        way.getChildren()
                .setAll(IntStream.range(0, Expedition.ROOMS)
                        .mapToObj(this::column)
                        .toList());
        model.run().snake().perks().forEach(perk -> {
            var name = new Label(model.words().get("twist", perk), PerkIcon.of(perk));
            perks.getChildren().add(name);
        });
        cards.fill(
                model.nextCards().size(),
                model.nextCards().stream()
                        .map(perk -> {
                            Button card = new PerkCards(model.words()).flat(perk);
                            card.setOnAction(press -> model.beginWith(perk));
                            return card;
                        })
                        .toList());
        Focus.request(cards.getChildren().get(0));
    }

    /** A room's column has the snake's length at its end, and the sign that led to it. */
    private Node column(int room) {
        List<Visit> visits = model.run().visits();
        var column = new VBox();
        HBox.setHgrow(column, Priority.ALWAYS);
        var mark = new Region();
        if (room >= visits.size()) {
            mark.getStyleClass().addAll("picture", "empty-place");
            column.getChildren().add(mark);
            return column;
        }
        Visit visit = visits.get(room);
        mark.getStyleClass().add("bar");
        mark.pseudoClassStateChanged(FATAL, !visit.isCleared());

        Label length = Labels.styled(visit.isCleared() ? Integer.toString(visit.length()) : "✕", "caption");
        double share = (double) visit.length()
                / visits.stream().mapToInt(Visit::length).max().orElseThrow();
        mark.prefHeightProperty()
                .bind(way.heightProperty()
                        .subtract(length.heightProperty().multiply(ROUND_THE_BARS))
                        .multiply(share));
        length.setAccessibleText(model.words().format(Room.nameOf(room)) + ", "
                + model.words().format(visit.sign().words()) + ", " + visit.length());
        column.getChildren()
                .addAll(List.of(length, mark, PerkIcon.named(visit.sign().icon())));
        return column;
    }
}
