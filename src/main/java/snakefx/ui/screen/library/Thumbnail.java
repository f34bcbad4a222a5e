package snakefx.ui.screen.library;

import java.util.Optional;
import java.util.function.Function;
import javafx.beans.value.ObservableValue;
import javafx.css.PseudoClass;
import javafx.scene.layout.StackPane;
import snakefx.ui.board.BoardView;
import snakefx.ui.board.Picture;
import snakefx.ui.board.paint.BoardLook;
import snakefx.ui.board.scene.BoardFrame;

/** A small picture of a level in its own theme. A sign lies over it if something is wrong with the level. */
public final class Thumbnail extends StackPane {
    private static final PseudoClass UNREADABLE = PseudoClass.getPseudoClass("unreadable");

    private final BoardView board = new BoardView();
    private final Picture sign = new Picture("icons/warning");

    public Thumbnail() {
        getStyleClass().add("thumbnail");
        getChildren().addAll(board, sign);
    }

    /** Shows a card, or nothing while there is none. */
    void show(Optional<LevelCard> card, Function<LevelCard, ObservableValue<BoardLook>> look) {
        Optional<BoardFrame> picture = card.flatMap(LevelCard::picture);
        board.setVisible(picture.isPresent());
        sign.setVisible(card.filter(it -> !it.problems().isEmpty()).isPresent());
        pseudoClassStateChanged(UNREADABLE, picture.isEmpty());
        card.ifPresent(it -> board.lookProperty().bind(look.apply(it)));
        picture.ifPresent(board.frameProperty()::set);
    }
}
