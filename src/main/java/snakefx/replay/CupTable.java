package snakefx.replay;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import snakefx.content.MatchSetup;
import snakefx.content.Setup;
import snakefx.engine.state.GameView;
import snakefx.engine.state.SnakeView;
import snakefx.engine.state.Status;

/** How the players of a cup stand after some of its rounds. */
public record CupTable(MatchSetup cup, List<Replay> rounds) {
    /**
     * Returns each seat's place in a round of a cup that is over, and otherwise none. Where a death is final, the later
     * it came the better. Otherwise, and among the living, the points decide.
     */
    static List<Integer> places(Setup setup, GameView round) {
        if (round.status() == Status.PLAYING
                || setup.match().filter(MatchSetup::isCup).isEmpty()) {
            return List.of();
        }
        Predicate<SnakeView> isOut = snake -> !snake.alive() && round.goal().isDeathFinal();
        return ranks(
                round.snakes().subList(0, setup.kind().players().size()),
                Comparator.comparing((SnakeView snake) -> !isOut.test(snake))
                        .thenComparingInt(snake -> isOut.test(snake) ? snake.diedAt() : snake.score()));
    }

    /** Returns the place of each of some things, from 1 for the greatest. Equals share a place. */
    public static <T> List<Integer> ranks(List<T> all, Comparator<T> order) {
        return all.stream()
                .map(one -> 1
                        + (int) all.stream()
                                .filter(other -> order.compare(other, one) > 0)
                                .count())
                .toList();
    }

    public int points(int seat) {
        return rounds.stream().mapToInt(round -> pointsIn(round, seat)).sum();
    }

    /** Returns the points of the last round. */
    public int gain(int seat) {
        return rounds.isEmpty() ? 0 : pointsIn(rounds.get(rounds.size() - 1), seat);
    }

    /** Returns each seat's place. Of players with equal points, the one who did better in the later round is ahead. */
    public List<Integer> ranks() {
        Comparator<Integer> order = Comparator.comparingInt(this::points);
        for (int i = rounds.size() - 1; i >= 0; i--) {
            Replay round = rounds.get(i);
            order = order.thenComparingInt(seat -> pointsIn(round, seat));
        }
        return ranks(IntStream.range(0, seats()).boxed().toList(), order);
    }

    /** Returns whether a player would come first by taking every further round, while the leaders came last. */
    public boolean canStillWin(int seat) {
        int most = IntStream.range(0, seats()).map(this::points).max().orElseThrow();
        return isOver() ? ranks().get(seat) == 1 : points(seat) + seats() * (cup.roundsToWin() - rounds.size()) >= most;
    }

    boolean isOver() {
        return rounds.size() >= cup.roundsToWin();
    }

    OptionalInt champion() {
        List<Integer> ranks = ranks();
        return isOver() && Collections.frequency(ranks, 1) == 1
                ? OptionalInt.of(ranks.indexOf(1))
                : OptionalInt.empty();
    }

    /** A place is worth a point for each place below it, and taking the round is worth one more. */
    private int pointsIn(Replay round, int seat) {
        return seats() - round.end().places().get(seat) + (round.end().winner().equals(OptionalInt.of(seat)) ? 1 : 0);
    }

    private int seats() {
        return cup.players().size();
    }
}
