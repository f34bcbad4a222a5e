package snakefx.ui.board.scene;

import java.util.List;
import java.util.Optional;
import snakefx.content.Setup;
import snakefx.engine.Game;
import snakefx.engine.grid.Board;
import snakefx.engine.state.GameView;

/**
 * One picture of a board, as values.
 *
 * @param player the snake that a view of a large board follows
 * @param shake how many cells the board is pushed to the right
 * @param furtherRows how many rows more than usual a following view shows
 */
public record BoardFrame(
        Board board, List<Sprite> sprites, int player, double shake, List<Caption> captions, int furtherRows) {
    public BoardFrame(Board board, List<Sprite> sprites, int player, double shake) {
        this(board, sprites, player, shake, List.of(), 0);
    }

    public BoardFrame(Board board, List<Sprite> sprites, int player) {
        this(board, sprites, player, 0);
    }

    public BoardFrame(Board board, List<Sprite> sprites) {
        this(board, sprites, 0);
    }

    /** Returns the picture of a game at rest. */
    public static BoardFrame of(GameView game) {
        return new BoardFrame(game.board(), new Animator(game).frame(1, MotionStyle.STILL, 0));
    }

    /** Returns the picture of a game's start, without any darkness that would hide its board. */
    public static BoardFrame preview(Setup setup) {
        BoardFrame start = of(new Game(setup.rules(), setup.seed().orElse(0)));
        return new BoardFrame(
                start.board,
                start.sprites.stream()
                        .filter(sprite -> !(sprite instanceof Sprite.Dark))
                        .toList());
    }

    /** Returns the player's head, dead or alive, unless that snake has left the board. */
    public Optional<Sprite.Head> playerHead() {
        for (Sprite sprite : sprites) {
            Sprite part = sprite instanceof Sprite.Ghost ghost ? ghost.part() : sprite;
            if (part instanceof Sprite.Head head && head.snake() == player) {
                return Optional.of(head);
            }
        }
        return Optional.empty();
    }
}
