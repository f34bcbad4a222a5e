package snakefx.ui.control;

import java.util.HashMap;
import java.util.List;
import javafx.beans.value.ObservableValue;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import snakefx.ui.board.SnakePicture;

/** The snakes of a match, each with its points in this round and the rounds that it has won. It hides when empty. */
public final class Scoreboard extends HBox {
    private static final PseudoClass OUT = PseudoClass.getPseudoClass("out");
    private static final PseudoClass CROWDED = PseudoClass.getPseudoClass("crowded");

    public Scoreboard() {
        getStyleClass().add("scoreboard");
        managedProperty().bind(visibleProperty());
    }

    public void bind(ObservableValue<List<SeatScore>> seats) {
        // An entry that stays the same keeps its nodes, since its snake is slow to draw.
        var entries = new HashMap<SeatScore, Node>();
        seats.subscribe(shown -> {
            setVisible(!shown.isEmpty());
            pseudoClassStateChanged(CROWDED, shown.size() > SeatScore.ROOMY_SEATS);
            entries.keySet().retainAll(shown);
            getChildren()
                    .setAll(shown.stream()
                            .map(seat -> entries.computeIfAbsent(seat, Scoreboard::entry))
                            .toList());
        });
    }

    private static Node entry(SeatScore seat) {
        Region wins = wins(seat);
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

    private static Region wins(SeatScore seat) {
        if (seat.roundsToWin() == 0) {
            Label number = Labels.styled(Integer.toString(seat.wins()), "caption", "wins");
            number.setAccessibleText(seat.winsInWords());
            return number;
        }
        var marks = new ProgressMarks(seat.roundsToWin());
        marks.show(seat.wins(), seat.winsInWords());
        return marks;
    }

    private static Node line(Node... parts) {
        var line = new HBox(parts);
        line.getStyleClass().add("line");
        return line;
    }
}
