package snakefx.content;

import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import snakefx.common.Range;
import snakefx.content.goal.FillBoard;
import snakefx.content.goal.Objective;
import snakefx.content.goal.Rival;
import snakefx.content.level.Layout;
import snakefx.content.level.Level;
import snakefx.content.level.MatchStarts;
import snakefx.content.look.Skin;
import snakefx.content.match.MatchKind;
import snakefx.content.match.Player;
import snakefx.content.twist.Coil;
import snakefx.content.twist.FairStart;
import snakefx.content.twist.Flood;
import snakefx.engine.state.Goal;
import snakefx.engine.twist.TwistSpec;
import snakefx.engine.twist.TwistType;

/** A round of a match. The players are in the order of their seats. */
public record MatchSetup(MatchKind kind, int roundsToWin, List<Player> players) implements GameKind {
    public static final Range ROUNDS_TO_WIN = new Range(1, 10);
    public static final int USUAL_ROUNDS_TO_WIN = 3;
    public static final Range PLAYERS = new Range(2, 64);

    private static final int MILLIS_FOR_A_RING = 4000;

    public MatchSetup {
        ROUNDS_TO_WIN.check(roundsToWin);
        PLAYERS.check(players.size());
        players = List.copyOf(players);
    }

    /** Returns a person's match against some rivals, with the usual options. */
    public static MatchSetup against(List<Rival> rivals) {
        PLAYERS.check(rivals.size() + 1);
        return new MatchSetup(
                MatchKind.LAST,
                USUAL_ROUNDS_TO_WIN,
                IntStream.rangeClosed(0, rivals.size())
                        .mapToObj(seat ->
                                new Player("", Skin.ofSeat(seat), seat == 0 ? Rival.FRIEND : rivals.get(seat - 1)))
                        .toList());
    }

    @Override
    public Options complete(Options options) {
        return new Options(
                        options.mode(),
                        options.size(),
                        options.speed(),
                        Math.max(options.apples(), kind.leastApples(players.size())),
                        options.twists())
                .with(kind.twists());
    }

    /** A match ignores its level's goal. */
    @Override
    public Objective objective(Optional<Level> level) {
        return new FillBoard();
    }

    @Override
    public Goal goal(Setup setup) {
        return kind.goal();
    }

    @Override
    public List<Rival> opponents(Optional<Level> level) {
        return players.stream().skip(1).map(Player::kind).toList();
    }

    @Override
    public Layout layOut(Setup setup, Layout alone) {
        return MatchStarts.on(alone, players.size(), setup.mode().length());
    }

    /** One player's catch must not hold the others up. */
    @Override
    public Stream<TwistSpec> twists(Setup setup) {
        List<TwistType> fairStart = setup.rulesVersion() > 1 ? List.of(FairStart.TYPE) : List.of();
        return Stream.of(setup.twists(), kind.goalTwists(), fairStart)
                .flatMap(Collection::stream)
                .distinct()
                .map(twist -> TwistSpec.of(twist).with(Coil.SLOWDOWN, 1))
                .map(spec -> setup.rulesVersion() > 2 ? withSteadyWater(spec, setup) : spec);
    }

    /** Several snakes eat so much that apples would hold the water back for the whole of a round. */
    private static TwistSpec withSteadyWater(TwistSpec spec, Setup setup) {
        return spec.with(Flood.STEPS_APART, MILLIS_FOR_A_RING / setup.stepMillis())
                .with(Flood.STEPS_PER_APPLE, 0);
    }
}
