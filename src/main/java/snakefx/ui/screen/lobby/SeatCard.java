package snakefx.ui.screen.lobby;

import java.util.List;
import java.util.Optional;
import javafx.beans.value.ObservableValue;
import javafx.css.PseudoClass;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import snakefx.ui.board.SnakePicture;
import snakefx.ui.control.Labels;

/** One of a lobby's seats: a player with their snake, or else a note on how to take the seat. */
final class SeatCard extends Button {
    private static final PseudoClass READY = PseudoClass.getPseudoClass("ready");
    private static final int PER_ROW = 4;

    private final StackPane face = new StackPane();
    private final Label cross = Labels.styled("×", "cross");

    SeatCard(ObservableValue<Optional<SeatView>> seat, ObservableValue<String> whenFree) {
        getStyleClass().setAll("seat");

        setGraphic(face);
        // The face takes the card's size, and must not in turn make the card any larger.
        face.prefWidthProperty().bind(widthProperty());
        face.prefHeightProperty().bind(heightProperty());
        face.setMinSize(0, 0);
        cross.setVisible(false);
        StackPane.setAlignment(cross, Pos.TOP_RIGHT);
        Label note = Labels.styled("", "quiet", "small", "wrapped", "centred");
        note.textProperty().bind(whenFree);
        Label plus = Labels.styled("+", "plus");
        plus.visibleProperty().bind(whenFree.map(String::isEmpty));
        var free = new StackPane(plus, note);
        free.getStyleClass().add("free");
        seat.subscribe(shown -> {
            face.getChildren()
                    .setAll(shown.map(view -> List.of(taken(view), cross)).orElse(List.of(free)));
            setAccessibleText(
                    shown.map(view -> view.name() + ", " + view.detail()).orElse(note.getText()));
        });
    }

    /** Puts the cards of all seats into some rows, in their order. */
    static void layOut(List<SeatCard> cards, Pane rows) {
        for (int first = 0; first < cards.size(); first += PER_ROW) {
            var row = new HBox(cards.subList(first, first + PER_ROW).toArray(Node[]::new));
            row.getChildren().forEach(card -> HBox.setHgrow(card, Priority.ALWAYS));
            VBox.setVgrow(row, Priority.ALWAYS);
            rows.getChildren().add(row);
        }
    }

    /** Shows a cross on the card while its seat is taken. A click on that runs the action. */
    void setOnClear(Runnable action) {
        cross.setVisible(true);
        cross.addEventHandler(MouseEvent.MOUSE_PRESSED, press -> {
            press.consume();
            action.run();
        });
    }

    private static Node taken(SeatView view) {
        var picture = new StackPane(SnakePicture.of(view.skin()));
        picture.getStyleClass().add("picture-frame");

        Label status = Labels.styled(view.status(), "status");
        status.pseudoClassStateChanged(READY, view.isReady());
        var about = new VBox(
                Labels.styled(view.name(), "name"), Labels.styled(view.detail(), "quiet", "small", "strong"), status);
        about.getStyleClass().add("about");
        var row = new HBox(picture, about);
        row.getStyleClass().add("taken");
        return row;
    }
}
