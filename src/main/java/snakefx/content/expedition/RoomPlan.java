package snakefx.content.expedition;

import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import snakefx.content.creature.Species;
import snakefx.content.goal.Objective;
import snakefx.content.goal.ReachBurrow;
import snakefx.content.level.Layout;
import snakefx.content.level.Level;
import snakefx.content.perk.Perk;
import snakefx.content.perk.Perks;
import snakefx.content.twist.FarApples;
import snakefx.content.twist.LengthLimit;
import snakefx.content.twist.WornHelmet;
import snakefx.engine.grid.Cell;
import snakefx.engine.state.Rng;
import snakefx.engine.twist.Adjustment;
import snakefx.engine.twist.TwistNumber;
import snakefx.engine.twist.TwistSpec;
import snakefx.engine.twist.TwistType;

/**
 * The next room of an expedition, ready to be played.
 *
 * @param burrows the sign of each burrow
 * @param twists all that are in play, in the order in which they act
 * @param introduced those that have a card before the room, if the player has not met them
 */
public record RoomPlan(
        Level level,
        long seed,
        int speed,
        Layout layout,
        Objective objective,
        Map<Cell, Sign> burrows,
        List<TwistSpec> twists,
        List<TwistType> introduced) {
    /** Nothing makes a room faster than this, at which a person can still steer through a crowd. */
    private static final int TOP_SPEED = 7;

    public static RoomPlan of(Expedition run) {
        Rng rng = run.departure().random("room", run.room());
        World world = World.of(run.room());
        int number = run.sign() instanceof Sign.Boss ? 0 : rng.pick(unvisited(run));
        Level level = world.room(number == 0 ? "boss" : Integer.toString(number));
        Errand errand = Errand.of(run, number > World.ARENAS);
        var layout = new RoomLayout(level, rng);
        Map<Cell, Sign> burrows = layout.burrows(Signposts.before(run.room() + 1, run));
        Objective objective = burrows.isEmpty() ? errand.task() : new ReachBurrow(errand.task());
        Set<TwistType> met = TwistType.setOf(Stream.of(
                        level.features().stream(),
                        errand.creatures().stream().map(Species::twist),
                        run.sign() instanceof Sign.Dare dare ? Stream.of(dare.twist()) : Stream.<TwistType>empty())
                .flatMap(some -> some)
                .toList());
        List<TwistType> taught = run.departure().species().twists().stream()
                .limit(run.departure().teaches() ? run.room() + 1 : Integer.MAX_VALUE)
                .toList();
        return new RoomPlan(
                level,
                rng.nextLong(),
                Math.min(TOP_SPEED, world.speed(number == 0) + run.number(Numbers.FASTER)),
                layout.layOut(errand, burrows.keySet(), run.snake().length()),
                objective,
                burrows,
                specs(
                        run,
                        errand,
                        Stream.of(
                                        level.markedTwists().stream(),
                                        met.stream(),
                                        objective.twists().stream().map(TwistSpec::type),
                                        Stream.of(Signposts.showing(burrows)))
                                .flatMap(some -> some)),
                Stream.of(
                                taught.stream(),
                                met.stream(),
                                run.snake().perks().stream().map(Perk::twist))
                        .flatMap(some -> some)
                        .toList());
    }

    private static List<TwistSpec> specs(Expedition run, Errand errand, Stream<TwistType> ofTheRoom) {
        List<Adjustment> adjustments = Stream.concat(run.adjustments().stream(), errand.numbers().stream())
                .toList();
        Map<TwistNumber, Integer> numbers = adjustments.stream()
                .map(Adjustment::number)
                .distinct()
                .collect(Collectors.toMap(number -> number, number -> Adjustment.apply(adjustments, number)));
        List<TwistType> all = Perks.inOrder(Stream.of(
                        ofTheRoom,
                        run.twists().stream(),
                        Stream.of(LengthLimit.TYPE, FarApples.TYPE, Spoils.TYPE),
                        Stream.of(WornHelmet.TYPE).filter(any -> run.snake().hasHelmet()))
                .flatMap(some -> some)
                .toList());
        return all.stream()
                .map(twist -> new TwistSpec(twist, OptionalInt.empty(), numbers))
                .toList();
    }

    /** A crossing comes at most once in a world, and only for cards or a shop. */
    private static List<Integer> unvisited(Expedition run) {
        World world = World.of(run.room());
        List<Integer> left = IntStream.rangeClosed(1, World.ARENAS + World.CROSSINGS)
                .boxed()
                .filter(number -> run.visits().stream()
                        .noneMatch(visit -> visit.file()
                                .equals(world.room(number.toString()).name())))
                .toList();
        boolean mayCross = (run.sign() instanceof Sign.Cards || run.sign() instanceof Sign.Shop)
                && !Errand.isLesson(run)
                && left.stream().filter(number -> number > World.ARENAS).count() == World.CROSSINGS;
        return left.stream()
                .filter(number -> number <= World.ARENAS || mayCross)
                .toList();
    }
}
