package snakefx.ui.board.scene;

import java.util.List;
import snakefx.engine.grid.Board;
import snakefx.engine.state.GameView;

/** One picture of a board, as values. */
public record BoardFrame(Board board, List<Sprite> sprites) {
    /** Returns the picture of a game at rest. */
    public static BoardFrame of(GameView game) {
        return new BoardFrame(game.board(), new Animator(game).frame(1, new MotionStyle(false, false), 0));
    }
}
