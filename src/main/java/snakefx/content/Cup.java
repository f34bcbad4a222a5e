package snakefx.content;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import snakefx.content.level.Level;
import snakefx.content.match.MatchKind;
import snakefx.content.twist.Twists;
import snakefx.engine.state.Rng;
import snakefx.engine.twist.TwistType;

/**
 * Draws the rounds of a cup. Each has another kind and another board than those before it, as far as that can be, and
 * now and then a twist. All keep the speed and the twists that the players chose.
 */
public final class Cup {
    private static final List<MatchKind> KINDS =
            Stream.of(MatchKind.values()).filter(kind -> kind != MatchKind.CUP).toList();

    /** These twists need no practice, and treat all snakes alike. */
    private static final List<TwistType> TWISTS =
            List.copyOf(Twists.parse("dash helmet bonus winged magnet cheese shed"));

    private static final int ROUNDS_PER_TWIST = 3;

    private Cup() {}

    /** Returns the round that follows some others in a cup with these options. */
    public static Setup nextRound(Setup cup, List<Setup> earlier, long seed) {
        Rng rng = Rng.stream(seed, "cup", earlier.size());
        List<MatchKind> kinds = leastUsedFirst(
                KINDS, kind -> round -> round.match().orElseThrow().kind() == kind, earlier, rng);
        List<Level> boards = leastUsedFirst(
                MatchBoards.all(), board -> round -> round.level().equals(Optional.of(board)), earlier, rng);
        TwistType twist = rng.pick(TWISTS);
        boolean hasTwist = rng.nextInt(ROUNDS_PER_TWIST) == 0;
        Setup round = kinds.stream()
                .flatMap(kind -> boards.stream().flatMap(board -> ifPlayable(() -> roundOf(cup, kind, board)).stream()))
                .findFirst()
                .orElseGet(() -> cup.withMatch(asARound(cup, MatchKind.LAST)));
        return ifPlayable(() -> withTwists(round, hasTwist ? Set.of(twist) : Set.of()))
                .orElse(round);
    }

    /** The arena needs more room than a board has, and is played on the open field. It has a dash of its own. */
    private static Setup roundOf(Setup cup, MatchKind kind, Level board) {
        MatchSetup match = asARound(cup, kind);
        Setup options = kind == MatchKind.ARENA
                ? Setup.of(Mode.CLASSIC).withSize(kind.sizeFor(match.players().size(), cup.size()))
                : withTwists(Setup.of(Mode.CLASSIC, board), cup.twists());
        return options.withSpeed(cup.speed()).withMatch(match);
    }

    private static MatchSetup asARound(Setup cup, MatchKind kind) {
        MatchSetup match = cup.match().orElseThrow();
        return new MatchSetup(kind, match.roundsToWin(), match.players(), true);
    }

    private static Setup withTwists(Setup setup, Set<TwistType> further) {
        return setup.withTwists(setup.options().with(List.copyOf(further)).twists());
    }

    /** Some kinds, boards and twists do not go together, such as a flood and creatures. */
    private static Optional<Setup> ifPlayable(Supplier<Setup> round) {
        try {
            return Optional.of(round.get());
        } catch (IllegalArgumentException conflict) {
            return Optional.empty();
        }
    }

    private static <T> List<T> leastUsedFirst(
            List<T> all, Function<T, Predicate<Setup>> uses, List<Setup> earlier, Rng rng) {
        var shuffled = new ArrayList<T>();
        all.forEach(each -> shuffled.add(rng.nextInt(shuffled.size() + 1), each));
        Optional<Setup> last = earlier.stream().reduce((before, after) -> after);
        shuffled.sort(Comparator.comparingLong(
                        (T each) -> earlier.stream().filter(uses.apply(each)).count())
                .thenComparing(each -> last.filter(uses.apply(each)).isPresent()));
        return shuffled;
    }
}
