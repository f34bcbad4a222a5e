package snakefx.content;

import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import snakefx.common.Range;
import snakefx.common.Refusal;
import snakefx.common.RefusalException;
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
import snakefx.content.twist.Dash;
import snakefx.content.twist.FairStart;
import snakefx.content.twist.Flood;
import snakefx.engine.grid.Size;
import snakefx.engine.state.Goal;
import snakefx.engine.twist.TwistSpec;
import snakefx.engine.twist.TwistType;

/**
 * A round of a match. The players are in the order of their seats.
 *
 * @param roundsToWin in a cup, the number of rounds that are played
 * @param isCup whether the match is a {@link Cup}, or this round is one of a cup
 */
public record MatchSetup(MatchKind kind, int roundsToWin, List<Player> players, boolean isCup) implements GameKind {
    public static final Range ROUNDS_TO_WIN = new Range(1, 10);

    public static final Range PLAYERS = new Range(2, 64);

    private static final int MILLIS_FOR_A_RING = 4000;
    private static final int LONGEST_ARENA_SIDE = 100;

    public MatchSetup {
        ROUNDS_TO_WIN.check(roundsToWin);
        PLAYERS.check(players.size());
        players = List.copyOf(players);
    }

    public MatchSetup(MatchKind kind, int roundsToWin, List<Player> players) {
        this(kind, roundsToWin, players, kind == MatchKind.CUP);
    }

    /** Returns a person's match against some rivals, with the usual options. */
    public static MatchSetup against(List<Rival> rivals) {
        PLAYERS.check(rivals.size() + 1);
        return new MatchSetup(
                MatchKind.LAST,
                MatchKind.LAST.usualRounds(),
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
                        kind == MatchKind.ARENA ? noTwists(options) : options.twists())
                .with(kind.twists());
    }

    @Override
    public Optional<Refusal> unfit(Set<TwistType> twists, Level level) {
        return Optional.of(Refusal.of("arena.twists"))
                .filter(any -> kind == MatchKind.ARENA && !level.features().isEmpty());
    }

    /** A match ignores its level's goal. */
    @Override
    public Objective objective(Optional<Level> level) {
        return new FillBoard();
    }

    @Override
    public int apples(Setup setup) {
        return kind == MatchKind.ARENA ? 0 : setup.apples();
    }

    @Override
    public Goal goal(Setup setup) {
        return kind.goal();
    }

    @Override
    public List<Rival> opponents(Optional<Level> level, Size board) {
        return Stream.concat(
                        players.stream().skip(1).map(Player::kind),
                        Collections.nCopies(kind.crowd(players.size(), board), Rival.MEDIUM).stream())
                .toList();
    }

    @Override
    public Layout layOut(Setup setup, Layout alone) {
        return MatchStarts.on(alone, PLAYERS.check(setup.snakes()), setup.mode().length());
    }

    /** One player's catch must not hold the others up. */
    @Override
    public Stream<TwistSpec> twists(Setup setup) {
        List<TwistSpec> fairStart = setup.rulesVersion() > 1
                ? List.of(TwistSpec.of(FairStart.TYPE).with(FairStart.APPLES, apples(setup)))
                : List.of();
        return Stream.of(
                        setup.twists().stream().map(TwistSpec::of).toList(), kind.goalTwists(players.size()), fairStart)
                .flatMap(Collection::stream)
                .distinct()
                .map(spec -> spec.with(Coil.SLOWDOWN, 1))
                .map(spec -> setup.rulesVersion() > 2 ? withSteadyWater(spec, setup) : spec);
    }

    /** Several snakes eat so much that apples would hold the water back for the whole of a round. */
    private static TwistSpec withSteadyWater(TwistSpec spec, Setup setup) {
        return spec.with(Flood.STEPS_APART, MILLIS_FOR_A_RING / setup.stepMillis())
                .with(Flood.STEPS_PER_APPLE, 0);
    }

    /** The arena has its own food, clock and dash, which hardly any twist leaves alone. */
    private static Set<TwistType> noTwists(Options arena) {
        RefusalException.require(Set.of(Dash.TYPE).containsAll(arena.twists()), "arena.twists");
        if (Math.max(arena.size().width(), arena.size().height()) > LONGEST_ARENA_SIDE) {
            throw new RefusalException("arena.size", LONGEST_ARENA_SIDE);
        }
        return Set.of();
    }
}
