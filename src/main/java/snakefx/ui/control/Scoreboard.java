package snakefx.ui.control;

import java.util.HashMap;
import java.util.List;
import javafx.beans.value.ObservableValue;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import snakefx.ui.board.SnakePicture;

/** The snakes of a match, each with its points in this round and the rounds that it has won. It hides when empty. */
public final class Scoreboard extends HBox {
    private static final PseudoClass OUT = PseudoClass.getPseudoClass("out");

    public Scoreboard() {
        getStyleClass().add("scoreboard");
        managedProperty().bind(visibleProperty());
    }

    public void bind(ObservableValue<List<SeatScore>> seats) {
        // An entry that stays the same keeps its nodes, since its snake is slow to draw.
        var entries = new HashMap<SeatScore, Node>();
        seats.subscribe(shown -> {
            setVisible(!shown.isEmpty());
            entries.keySet().retainAll(shown);
            getChildren()
                    .setAll(shown.stream()
                            .map(seat -> entries.computeIfAbsent(seat, Scoreboard::entry))
                            .toList());
        });
    }

    private static Node entry(SeatScore seat) {
        var wins = new ProgressMarks(seat.roundsToWin());
        wins.show(seat.wins(), seat.winsInWords());
        wins.setMinWidth(USE_PREF_SIZE);
        Label points = Labels.styled(Integer.toString(seat.points()), "figure");
        points.setAccessibleHelp(seat.name());
        points.setMinWidth(USE_PREF_SIZE);
        var meter = new Meter();
        meter.show((double) seat.points() / seat.target());
        var entry = new VBox(
                line(Labels.styled(seat.name(), "caption", "who"), wins),
                line(
                        SnakePicture.ofSeat(seat.look(), seat.snake()),
                        points,
                        Labels.styled(seat.targetInWords(), "caption")),
                meter);
        entry.pseudoClassStateChanged(OUT, !seat.isAlive());
        return entry;
    }

    private static Node line(Node... parts) {
        var line = new HBox(parts);
        line.getStyleClass().add("line");
        return line;
    }
}
