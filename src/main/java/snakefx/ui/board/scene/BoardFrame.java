package snakefx.ui.board.scene;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import snakefx.content.twist.Twists;
import snakefx.engine.grid.Board;
import snakefx.engine.state.GameView;
import snakefx.ui.board.art.Svg;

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

    /** Returns the nearest apple, or item that has to be pushed to give one. */
    public Optional<Sprite> foodNearest(Sprite.Head head) {
        Set<Svg> pushable = Twists.levelItems().stream()
                .filter(type -> type.destination().isPresent())
                .map(Svg::of)
                .collect(Collectors.toSet());
        return sprites.stream()
                .filter(sprite -> sprite instanceof Sprite.Fruit
                        || (sprite instanceof Sprite.Art art && pushable.contains(art.picture())))
                .min(Comparator.comparingDouble(head::distanceTo));
    }
}
