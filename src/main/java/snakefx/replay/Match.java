package snakefx.replay;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import snakefx.content.Cup;
import snakefx.content.MatchSetup;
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

    /** Returns what a seat has won: its points in a cup, and otherwise its rounds. */
    public int standing(int seat) {
        return table().map(table -> table.points(seat)).orElseGet(() -> wins(seat));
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

    /** Returns the table, if the match with these options is a cup. */
    public Optional<CupTable> table(Setup setup) {
        return setup.match()
                .filter(MatchSetup::isCup)
                .map(cup -> new CupTable(
                        cup,
                        rounds.stream()
                                .filter(round -> !round.end().places().isEmpty())
                                .toList()));
    }

    /** Returns the table, if this is a cup that has begun. */
    public Optional<CupTable> table() {
        return rounds.isEmpty() ? Optional.empty() : table(setup());
    }

    public OptionalInt champion() {
        if (table().isPresent()) {
            return table().get().champion();
        }
        return rounds.stream()
                .flatMapToInt(round -> round.end().winner().stream())
                .filter(snake -> wins(snake) >= roundsToWin(setup()))
                .findFirst();
    }

    public static int roundsToWin(Setup setup) {
        return setup.match().orElseThrow().roundsToWin();
    }

    public boolean isOver() {
        return table().map(CupTable::isOver).orElseGet(() -> champion().isPresent() || rounds.size() >= MAX_ROUNDS);
    }

    /** Returns the next round's options. A fixed seed is raised by one each round, so that no round repeats another. */
    public Setup nextRound(Setup setup) {
        Setup next = table(setup).isPresent()
                ? Cup.nextRound(setup, rounds.stream().map(Replay::setup).toList(), setup.drawSeed())
                : setup;
        return setup.seed().isPresent() ? next.withSeed(setup.seed().getAsLong() + rounds.size()) : next;
    }

    /** Returns whether two rounds can be of one match. Only in a cup may they differ in more than their seeds. */
    public static boolean belongTogether(Setup one, Setup other) {
        Function<Setup, Object> common = round -> round.match()
                .filter(MatchSetup::isCup)
                .<Object>map(cup -> List.of(cup.roundsToWin(), cup.players()))
                .orElseGet(() -> round.withSeed(0));
        return common.apply(one).equals(common.apply(other));
    }
}
