package snakefx.ui.board.scene;

import java.util.List;
import java.util.Optional;
import snakefx.engine.grid.Board;
import snakefx.engine.state.GameView;

/** One picture of a board, as values. */
public record BoardFrame(Board board, List<Sprite> sprites) {
    /** Returns the picture of a game at rest. */
    public static BoardFrame of(GameView game) {
        return new BoardFrame(game.board(), new Animator(game).frame(1, MotionStyle.STILL, 0));
    }

    /** Returns the first snake's head, unless that snake has left the board. */
    public Optional<Sprite.Head> playerHead() {
        for (Sprite sprite : sprites) {
            if (sprite instanceof Sprite.Head head && head.snake() == 0) {
                return Optional.of(head);
            }
        }
        return Optional.empty();
    }
}
