package snakefx.ui.screen.play;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import snakefx.content.Setup;
import snakefx.content.arena.Feats;
import snakefx.engine.state.GameView;
import snakefx.engine.state.SnakeView;
import snakefx.text.Words;

/**
 * What lies over the board of the arena.
 *
 * @param line the player's place, and how many snakes they have cut off
 * @param ranking the longest snakes, of which the player's is always one
 * @param coversHead whether the head is in one of the top corners, where the figures would hide it
 */
record ArenaFigures(int length, String line, List<Row> ranking, boolean coversHead) {
    private static final int ROWS = 5;
    private static final int CORNER = 13;

    record Row(int place, String name, int length, boolean isOwn) {}

    static ArenaFigures of(Setup setup, GameView game, Words words) {
        SnakeView player = game.player();
        List<SnakeView> longest = game.snakes().stream()
                .filter(snake -> snake.alive() || snake.equals(player))
                .sorted(Comparator.comparingInt(SnakeView::fullLength).reversed())
                .limit(ROWS)
                .collect(Collectors.toCollection(ArrayList::new));
        if (!longest.contains(player)) {
            longest.set(ROWS - 1, player);
        }
        int fromSide = Math.min(
                player.head().x(), game.board().size().halfTurned(player.head()).x());
        return new ArenaFigures(
                player.fullLength(),
                words.format(
                        "arena.standing",
                        words.phrases().place(Feats.place(game, player)),
                        game.snakes().size(),
                        Feats.of(game, 0).orElseThrow().cutOff()),
                longest.stream()
                        .map(snake -> new Row(
                                Feats.place(game, snake),
                                words.phrases().snake(setup, snake.index()),
                                snake.fullLength(),
                                snake.equals(player)))
                        .toList(),
                Math.max(fromSide, player.head().y()) < CORNER);
    }
}
