package snakefx.ui.control;

import java.util.Collections;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import snakefx.content.Setup;
import snakefx.engine.state.GameView;
import snakefx.replay.Match;
import snakefx.text.Words;
import snakefx.ui.board.paint.BoardLook;

/**
 * How one snake stands in a match.
 *
 * @param points its points in the round on the board
 * @param target the points that they are held against, which {@code targetInWords} gives where those win the round
 * @param wins the rounds that it has won or its points in a cup, which {@code winsInWords} gives for a screen reader
 * @param roundsToWin how many marks stand for those. With 0, a number stands for them
 */
public record SeatScore(
        int snake,
        String name,
        boolean isAlive,
        int points,
        int target,
        String targetInWords,
        int wins,
        int roundsToWin,
        String winsInWords,
        BoardLook look) {
    /** With more seats than this, an entry leaves out what it can. */
    static final int ROOMY_SEATS = 4;

    /** Returns an entry for each snake of a match. The list is empty for a single player's run. */
    public static List<SeatScore> all(
            Words words, Setup setup, GameView game, List<Integer> points, Match soFar, BoardLook look) {
        int seats = setup.kind().players().size();
        boolean isCup = soFar.table(setup).isPresent();
        OptionalInt target = game.goal().pointsToWin();
        return IntStream.range(0, seats)
                .mapToObj(snake -> new SeatScore(
                        snake,
                        words.phrases().snake(setup, snake),
                        game.snakes().get(snake).alive(),
                        points.get(snake),
                        target.orElse(Math.max(1, Collections.max(points.subList(0, seats)))),
                        target.isPresent() && seats <= ROOMY_SEATS ? words.format("play.goal", target.getAsInt()) : "",
                        soFar.standing(snake),
                        seats <= ROOMY_SEATS && !isCup ? Match.roundsToWin(setup) : 0,
                        isCup
                                ? words.format("home.points", soFar.standing(snake))
                                : words.format("pips", soFar.wins(snake), Match.roundsToWin(setup)),
                        look))
                .toList();
    }

    public SeatScore withName(String newName) {
        return new SeatScore(
                snake, newName, isAlive, points, target, targetInWords, wins, roundsToWin, winsInWords, look);
    }
}
