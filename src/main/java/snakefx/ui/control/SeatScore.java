package snakefx.ui.control;

import java.util.List;
import java.util.stream.IntStream;
import snakefx.content.Setup;
import snakefx.replay.Match;
import snakefx.text.Words;
import snakefx.ui.board.paint.BoardLook;

/**
 * The points and the wins of one snake in a match.
 *
 * @param points its points in the round on the board
 * @param wins the rounds that it has won, which {@code winsInWords} gives for a screen reader
 */
public record SeatScore(int snake, String name, int points, int wins, String winsInWords, BoardLook look) {
    /** Returns an entry for each snake of a match. The list is empty for a single player's run. */
    public static List<SeatScore> all(Words words, Setup setup, List<Integer> points, Match soFar, BoardLook look) {
        return IntStream.range(0, setup.isMatch() ? setup.snakes() : 0)
                .mapToObj(snake -> new SeatScore(
                        snake,
                        words.phrases().snake(setup, snake),
                        points.get(snake),
                        soFar.wins(snake),
                        words.format("pips", soFar.wins(snake), Match.roundsToWin(setup)),
                        look))
                .toList();
    }
}
