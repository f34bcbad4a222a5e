package snakefx.ui.screen.expedition;

import java.util.List;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import snakefx.content.expedition.Ware;
import snakefx.content.perk.Family;
import snakefx.content.perk.Perk;
import snakefx.text.Words;
import snakefx.ui.board.BoardView;
import snakefx.ui.control.Labels;
import snakefx.ui.control.PerkIcon;
import snakefx.ui.control.ProgressMarks;

/** Makes the buttons that show a perk with its rule. */
record PerkCards(Words words) {
    /** Returns a tall card, with a demonstration and with how near the perk would bring its family's bonus. */
    Button tall(Ware.Card card, List<Perk> held, BoardView demonstration) {
        Perk perk = card.perk();
        String family = words.get("family", perk.family());
        Label head = Labels.styled(
                family.toUpperCase(words.locale())
                        + (card.price() > 0 ? " · " + words.format("offer.price", card.price()) : ""),
                "head");
        demonstration.setAccessibleText(words.get("play.twist.picture"));
        var stage = new StackPane(demonstration);
        stage.getStyleClass().add("stage");
        VBox.setVgrow(stage, Priority.ALWAYS);
        int count = perk.family().countIn(held);
        var marks = new ProgressMarks(Family.FOR_THE_BONUS);
        marks.show(count, words.format("pips", count, Family.FOR_THE_BONUS));
        marks.getChildren().stream()
                .skip(count)
                .limit(1)
                .forEach(next -> next.getStyleClass().add("next"));
        var face = new VBox(
                head,
                stage,
                PerkIcon.of(perk),
                Labels.styled(words.get("twist", perk), "name"),
                Labels.styled(words.get("rule", perk), "rule"),
                marks,
                Labels.styled(words.get("family.three", perk.family()), "three"));
        Button button = button(perk, face, "tall");
        face.prefHeightProperty().bind(button.heightProperty());
        button.setAccessibleText(words.get("twist", perk) + ", " + head.getText());
        return button;
    }

    /** Returns a flat card, with the icon beside the words. */
    Button flat(Perk perk) {
        var text = new VBox(
                Labels.styled(words.get("twist", perk) + " · " + words.get("family", perk.family()), "name"),
                Labels.styled(words.get("rule", perk), "rule"));
        text.getStyleClass().add("words");
        HBox.setHgrow(text, Priority.ALWAYS);
        Button button = button(perk, new HBox(PerkIcon.of(perk), text), "flat");
        button.setAccessibleText(words.get("twist", perk));
        return button;
    }

    private Button button(Perk perk, Pane face, String shape) {
        var button = new Button("", face);
        button.getStyleClass().setAll("card", shape, PerkIcon.styleOf(perk.family()));
        button.setAccessibleHelp(words.get("rule", perk));
        face.getStyleClass().add("face");
        face.prefWidthProperty().bind(button.widthProperty());
        return button;
    }
}
