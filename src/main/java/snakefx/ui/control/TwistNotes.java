package snakefx.ui.control;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import snakefx.engine.twist.TwistType;
import snakefx.text.Words;
import snakefx.ui.board.Picture;

/** The icons, names and rules of a few twists, one beneath the other. Too many show only their names. */
public final class TwistNotes extends VBox {
    private static final int MOST_WITH_RULES = 2;

    public TwistNotes() {
        getStyleClass().add("twist-notes");
        setMinHeight(USE_PREF_SIZE);
    }

    public void show(Set<TwistType> twists, Words words) {
        setManaged(!twists.isEmpty());
        if (twists.size() > MOST_WITH_RULES) {
            var icons = new TwistIcons();
            icons.show(twists, words.phrases().twists(twists));
            getChildren().setAll(List.of(row(icons, Labels.styled(icons.getAccessibleText(), "strong", "wrapped"))));
        } else {
            getChildren()
                    .setAll(twists.stream()
                            .map(twist -> row(
                                    Picture.of(twist),
                                    Labels.styled(words.get("twist", twist), "strong"),
                                    Labels.styled(words.get("rule", twist), "small", "quiet", "wrapped")))
                            .toList());
        }
    }

    private static Node row(Node picture, Label... lines) {
        Stream.of(lines).forEach(line -> line.setMinHeight(USE_PREF_SIZE));
        var words = new VBox(lines);
        words.setAlignment(Pos.CENTER_LEFT);
        var row = new HBox(picture, words);
        row.getStyleClass().add("beside");
        return row;
    }
}
