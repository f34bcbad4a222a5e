package snakefx.ui.screen.play;

import java.util.List;
import javafx.css.PseudoClass;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import snakefx.ui.control.Labels;

/** Binds the figures that lie over the board in {@code arena.fxml}. */
public final class ArenaHudController {
    private static final PseudoClass OWN = PseudoClass.getPseudoClass("own");
    private static final double FAINT = 0.3;

    private final HudModel model;

    @FXML
    private Node figures;

    @FXML
    private Label length;

    @FXML
    private Label line;

    @FXML
    private Label toBeat;

    @FXML
    private Pane ranking;

    public ArenaHudController(PlayViewModel play) {
        model = play.hud();
    }

    @FXML
    void initialize() {
        toBeat.setText(model.toBeat());
        model.arena().subscribe(now -> {
            figures.setOpacity(now.coversHead() ? FAINT : 1);
            length.setText(Integer.toString(now.length()));
            line.setText(now.line());
            ranking.getChildren()
                    .remove(
                            Math.min(now.ranking().size(), ranking.getChildren().size()),
                            ranking.getChildren().size());
            for (int i = 0; i < now.ranking().size(); i++) {
                show(now.ranking().get(i), i);
            }
        });
    }

    /** The rows are used again, because new ones would have to be styled in every step. */
    private void show(ArenaFigures.Row row, int place) {
        if (place == ranking.getChildren().size()) {
            ranking.getChildren()
                    .add(new HBox(Labels.styled("", "place"), Labels.styled("", "who"), Labels.styled("", "length")));
        }
        var cells = (Pane) ranking.getChildren().get(place);
        cells.pseudoClassStateChanged(OWN, row.isOwn());
        List<String> texts = List.of(Integer.toString(row.place()), row.name(), Integer.toString(row.length()));
        for (int i = 0; i < texts.size(); i++) {
            ((Label) cells.getChildren().get(i)).setText(texts.get(i));
        }
    }
}
