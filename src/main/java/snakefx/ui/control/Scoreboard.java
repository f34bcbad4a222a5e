package snakefx.ui.control;

import java.util.List;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import snakefx.ui.board.SnakePicture;

/** The snakes of a match, each with its points in this round and the rounds that it has won. It hides when empty. */
public final class Scoreboard extends HBox {
    public Scoreboard() {
        getStyleClass().add("scoreboard");
        managedProperty().bind(visibleProperty());
    }

    public void bind(ObservableValue<List<SeatScore>> seats) {
        seats.subscribe(shown -> {
            setVisible(!shown.isEmpty());
            getChildren().setAll(shown.stream().map(Scoreboard::entry).toList());
        });
    }

    private static Node entry(SeatScore seat) {
        var wins = new ProgressMarks();
        wins.show(seat.wins(), seat.winsInWords());
        Label points = Labels.styled(Integer.toString(seat.points()), "figure");
        points.setAccessibleHelp(seat.name());
        return new VBox(
                line(Labels.styled(seat.name(), "caption"), wins),
                line(SnakePicture.ofSeat(seat.look(), seat.snake()), points));
    }

    private static Node line(Node... parts) {
        var line = new HBox(parts);
        line.getStyleClass().add("line");
        return line;
    }
}
