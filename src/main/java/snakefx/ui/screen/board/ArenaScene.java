package snakefx.ui.screen.board;

import java.util.ArrayList;
import java.util.Optional;
import java.util.stream.Stream;
import snakefx.content.Setup;
import snakefx.content.arena.Feats;
import snakefx.engine.state.GameEvent;
import snakefx.engine.state.GameView;
import snakefx.engine.state.SnakeView;
import snakefx.text.Words;
import snakefx.ui.board.scene.BoardFrame;
import snakefx.ui.board.scene.Caption;
import snakefx.ui.board.scene.Sprite;

/** What sets the board of an arena apart: its names and its news, a view that draws back, and what can be heard. */
public record ArenaScene(Setup setup, Words words) {
    private static final int NEWS_STEPS = 14;
    private static final int EARSHOT = 10;

    /**
     * The view draws back by a row for every so many cells of the player's greatest length. Each time it is made anew.
     */
    private static final int CELLS_PER_STAGE = 30;

    private static final int STAGES = 4;

    /** Returns the scene of a game, if that has the arena's rules. */
    public static Optional<ArenaScene> of(Setup setup, GameView game, Words words) {
        return Feats.of(game, 0).map(any -> new ArenaScene(setup, words));
    }

    public BoardFrame dress(BoardFrame frame, GameView game) {
        var captions = new ArrayList<Caption>();
        for (Sprite sprite : frame.sprites()) {
            if (sprite instanceof Sprite.Head head && isNamed(head.snake(), game)) {
                captions.add(new Caption(nameOf(head.snake()), head.x(), head.y() + 1.1, false));
            }
        }
        players(game)
                .forEach(player -> Feats.of(game, player.index())
                        .flatMap(Feats::lastCut)
                        .filter(cut -> game.steps() - cut.step() < NEWS_STEPS)
                        .ifPresent(cut -> captions.add(new Caption(
                                news(player, cut),
                                cut.cell().x() + 0.5,
                                cut.cell().y() - 1,
                                true))));
        int furtherRows = Math.min(STAGES, game.snakes().get(frame.player()).score() / CELLS_PER_STAGE);
        return new BoardFrame(frame.board(), frame.sprites(), frame.player(), frame.shake(), captions, furtherRows);
    }

    /** The crowd turns and dies in silence, and whatever else it does is heard only near a player. */
    static boolean isHeard(GameEvent event, GameView game) {
        if (event instanceof GameEvent.TwistEvent twist) {
            return players(game).anyMatch(player -> player.head().distanceTo(twist.cell()) <= EARSHOT);
        }
        int snake = event instanceof GameEvent.Acted acted
                ? acted.snake()
                : event instanceof GameEvent.Died died ? died.snake() : 0;
        return Feats.of(game, snake).isPresent();
    }

    private static Stream<SnakeView> players(GameView game) {
        return game.snakes().stream()
                .takeWhile(snake -> Feats.of(game, snake.index()).isPresent());
    }

    /** A single player needs no name, and the seats of a match wear tags of their own until the first step. */
    private boolean isNamed(int snake, GameView game) {
        return setup.match().isEmpty()
                ? snake > 0
                : game.steps() > 0 || snake >= setup.kind().players().size();
    }

    private String news(SnakeView player, Feats.Cut cut) {
        return setup.match().isPresent()
                ? words.format("match.ran-into", nameOf(cut.snake()), nameOf(player.index()))
                : words.format("arena.you-cut-off", nameOf(cut.snake()));
    }

    private String nameOf(int snake) {
        return words.phrases().snake(setup, snake);
    }
}
