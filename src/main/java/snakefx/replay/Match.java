package snakefx.replay;

import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import snakefx.content.Setup;
import snakefx.engine.Game;
import snakefx.engine.state.Status;

/** The rounds of a match so far. */
public record Match(List<Replay> rounds) {
    public static final Match NEW = new Match(List.of());

    /** The limit on rounds, without which draws could make a match go on for ever. */
    public static final int MAX_ROUNDS = 50;

    public Match {
        rounds = List.copyOf(rounds);
    }

    public Match with(Replay round) {
        return new Match(Stream.concat(rounds.stream(), Stream.of(round)).toList());
    }

    /** Returns the match with a round that is still in play, if that has any step. */
    public Match withUnfinished(Recording round) {
        return round.game().status() == Status.PLAYING && round.game().steps() > 0 ? with(round.replay()) : this;
    }

    public Setup setup() {
        return rounds.get(0).setup();
    }

    public int seats() {
        return setup().kind().players().size();
    }

    public int wins(int snake) {
        return (int) rounds.stream()
                .filter(round -> round.end().winner().equals(OptionalInt.of(snake)))
                .count();
    }

    /** Returns each seat's points over all rounds, for which it plays them through. */
    public List<Integer> points() {
        List<Game> ends = rounds.stream()
                .map(round -> Playback.toEnd(round).recording().game())
                .toList();
        return IntStream.range(0, seats())
                .mapToObj(seat -> ends.stream()
                        .mapToInt(game -> game.snakes().get(seat).score())
                        .sum())
                .toList();
    }

    public OptionalInt champion() {
        return rounds.stream()
                .flatMapToInt(round -> round.end().winner().stream())
                .filter(snake -> wins(snake) >= roundsToWin(setup()))
                .findFirst();
    }

    public static int roundsToWin(Setup setup) {
        return setup.match().orElseThrow().roundsToWin();
    }

    public boolean isOver() {
        return champion().isPresent() || rounds.size() >= MAX_ROUNDS;
    }

    /** Returns the next round's options. A fixed seed is raised by one each round, so that no round repeats another. */
    public Setup nextRound(Setup setup) {
        return setup.seed().isPresent() ? setup.withSeed(setup.seed().getAsLong() + rounds.size()) : setup;
    }
}
