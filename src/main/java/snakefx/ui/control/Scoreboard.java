package snakefx.ui.control;

import java.util.ArrayList;
import java.util.List;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import snakefx.content.Setup;
import snakefx.content.Theme;
import snakefx.replay.Match;
import snakefx.text.Words;
import snakefx.ui.board.SnakeIcon;

/** The snakes of a match, each with its points in this round and the rounds that it has won. */
public final class Scoreboard extends HBox {
    private record Entry(SnakeIcon icon, Label points, Pips rounds) {}

    private final List<Entry> entries = new ArrayList<>();

    public Scoreboard() {
        getStyleClass().add("scoreboard");
        managedProperty().bind(visibleProperty());
    }

    /** It shows only in a match. */
    public void prepare(Setup setup) {
        setVisible(setup.isMatch());
        for (int snake = 0; setup.isMatch() && snake < setup.snakes(); snake++) {
            var entry = new Entry(new SnakeIcon(snake), Labels.styled("0", "figure"), new Pips());
            entry.points().setAccessibleHelp(Words.ENGLISH.phrases().snake(setup, snake));
            var name = Labels.styled(Words.ENGLISH.phrases().snake(setup, snake), "caption");
            var line = new HBox(entry.icon(), entry.points());
            line.getStyleClass().add("line");
            var top = new HBox(name, entry.rounds());
            top.getStyleClass().add("line");
            entries.add(entry);
            getChildren().add(new VBox(top, line));
        }
    }

    public void show(List<Integer> scores, Match soFar, Theme theme) {
        for (int snake = 0; snake < entries.size(); snake++) {
            Entry entry = entries.get(snake);
            entry.icon().setTheme(theme);
            entry.points().setText(scores.get(snake).toString());
            entry.rounds().show(soFar.wins(snake));
        }
    }
}
