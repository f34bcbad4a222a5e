package snakefx.testing;

import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import snakefx.bot.Bots;
import snakefx.bot.Opponent;
import snakefx.content.MatchSetup;
import snakefx.content.Setup;
import snakefx.content.goal.Rival;
import snakefx.content.match.MatchKind;
import snakefx.engine.TurnSource;
import snakefx.engine.state.Status;
import snakefx.player.Lineup;
import snakefx.replay.Match;
import snakefx.replay.Recording;

/** Matches between bots. */
public final class Matches {
    private Matches() {}

    /** Plays matches with one seed after another, swapping sides each time. Returns how many {@code one} wins. */
    public static long winsOf(Opponent one, Opponent other, Setup options, int count) {
        Setup setup = options.withMatch(MatchSetup.against(List.of(Rival.FRIEND)));
        return IntStream.range(0, count)
                .parallel()
                .filter(i -> play(
                                setup.withSeed(1000L * (i / 2)), i % 2 == 0 ? List.of(one, other) : List.of(other, one))
                        .champion()
                        .equals(OptionalInt.of(i % 2)))
                .count();
    }

    public static Match play(Setup setup, List<Opponent> bots) {
        Match match = Match.NEW;
        while (!match.isOver()) {
            Setup round = match.nextRound(setup);
            var run = new Recording(round, round.drawSeed());
            List<TurnSource> sources = IntStream.range(0, bots.size())
                    .mapToObj(snake -> new Bots(run.game(), run.seed()).create(bots.get(snake), snake))
                    .toList();
            while (run.game().status() == Status.PLAYING) {
                run.record(run.game().step(sources));
            }
            match = match.with(run.replay());
        }
        return match;
    }

    /** Returns a line-up of easy bots. */
    public static Lineup ofBots(MatchKind kind, int seats) {
        Lineup lineup = Lineup.EMPTY.withKind(kind);
        for (int seat = 0; seat < seats; seat++) {
            lineup = lineup.withBot(seat, Rival.EASY);
        }
        return lineup;
    }
}
