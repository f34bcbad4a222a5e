package snakefx.engine.twist;

import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import snakefx.common.Identified;
import snakefx.common.Message;
import snakefx.common.Refusal;
import snakefx.engine.state.EventType;
import snakefx.engine.state.Hazard;
import snakefx.engine.state.ItemType;
import snakefx.engine.state.OverlayType;

/**
 * The declaration of a twist: its id, its content and its conflicts. A type is a constant, so types are compared by
 * identity. Its name and its rule are {@code twist.<id>} and {@code rule.<id>} in the resource bundle.
 */
public final class TwistType implements Identified {
    private final String id;
    private final int number;
    private final BiFunction<TwistContext, TwistSpec, Twist> constructor;
    private List<ItemType> items = List.of();
    private List<OverlayType> overlays = List.of();
    private List<EventType> events = List.of();
    private List<Hazard> hazards = List.of();
    private List<TwistType> needs = List.of();
    private Map<String, String> conflicts = Map.of();
    private @Nullable String onePlayerReason;
    private List<LevelMark> pairMarks = List.of();
    private final Set<Trait> traits = EnumSet.noneOf(Trait.class);

    /** Something that the rest of the game has to know about a twist. */
    public enum Trait {
        /** A bot cannot plan for the twist on a grid of open and closed cells, and has to try its moves out. */
        NEEDS_LOOKAHEAD,
        /** The twist adds a snake, so the first one starts where it would in a match unless the level draws it. */
        ADDS_A_SNAKE,
        /** The twist reads the dash key, which a game otherwise ignores. */
        USES_DASH_KEY,
        /** The board is seen from the side. */
        SIDE_VIEW,
        /** The twist has no name, icon or card, because what it does is plain to see. */
        UNNAMED,
        /** A puzzle may have the twist, because it does nothing at random. */
        SUITS_PUZZLES,
        /** A puzzle may have the twist if it places the twist's items. */
        SUITS_PUZZLES_BY_MARKS
    }

    /**
     * Declares a twist that has no content yet.
     *
     * @param number the twist's place in the order in which twists act, which never changes
     */
    public TwistType(String id, int number, BiFunction<TwistContext, TwistSpec, Twist> constructor) {
        this.id = id;
        this.number = number;
        this.constructor = constructor;
    }

    /** Declares a twist that needs to know neither its numbers nor its owner. */
    public TwistType(String id, int number, Function<TwistContext, Twist> constructor) {
        this(id, number, (context, spec) -> constructor.apply(context));
    }

    /** Returns a set that cannot be changed, and that lists the twists in the order in which they act. */
    public static Set<TwistType> setOf(Collection<TwistType> twists) {
        var ordered = new TreeSet<>(Comparator.comparingInt(TwistType::number));
        ordered.addAll(twists);
        return Collections.unmodifiableSet(ordered);
    }

    public TwistType withItems(ItemType... types) {
        return with(twist -> twist.items = joined(items, List.of(types)));
    }

    public TwistType withOverlays(List<OverlayType> types) {
        return with(twist -> twist.overlays = joined(overlays, types));
    }

    public TwistType withEvents(EventType... types) {
        return with(twist -> twist.events = joined(events, List.of(types)));
    }

    public TwistType withHazards(Hazard... causes) {
        return with(twist -> twist.hazards = List.of(causes));
    }

    /** Adds level marks besides those of the twist's item types. */
    public TwistType withPairMarks(List<LevelMark> marks) {
        return with(twist -> twist.pairMarks = List.copyOf(marks));
    }

    public TwistType withTraits(Trait... added) {
        return with(twist -> twist.traits.addAll(List.of(added)));
    }

    /** Names the twists that a level switches on along with this one. */
    public TwistType needing(TwistType... others) {
        return with(twist -> twist.needs = joined(needs, List.of(others)));
    }

    /**
     * Forbids a game with both twists. Only one of the two needs to declare that. The words of the reason are {@code
     * refusal.why.<reason>}.
     */
    public TwistType conflictingWith(TwistType other, String reason) {
        var all = new TreeMap<>(conflicts);
        all.put(other.id, reason);
        return with(twist -> twist.conflicts = all);
    }

    public TwistType forOnePlayer(String reason) {
        return with(twist -> twist.onePlayerReason = reason);
    }

    @Override
    public String id() {
        return id;
    }

    public int number() {
        return number;
    }

    public Twist create(TwistContext context, TwistSpec spec) {
        return constructor.apply(context, spec);
    }

    public List<ItemType> items() {
        return items;
    }

    /** Returns the marks with which a level places this twist's items. */
    public List<LevelMark> marks() {
        return Stream.concat(items.stream().filter(ItemType::hasLevelMark).map(LevelMark::of), pairMarks.stream())
                .toList();
    }

    public boolean has(Trait trait) {
        return traits.contains(trait);
    }

    public List<TwistType> needs() {
        return needs;
    }

    public List<OverlayType> overlays() {
        return overlays;
    }

    public List<EventType> events() {
        return events;
    }

    public List<Hazard> hazards() {
        return hazards;
    }

    /** Returns why this twist cannot be played together with these twists by so many players, if it cannot. */
    public Optional<Refusal> conflictReason(Collection<TwistType> twists, int players) {
        if (players > 1 && onePlayerReason != null) {
            return Optional.of(Refusal.of("one-player", inARefusal(), Refusal.of("why." + onePlayerReason)));
        }
        return twists.stream()
                .filter(other -> conflicts.containsKey(other.id))
                .findFirst()
                .map(other -> Refusal.of(
                        "conflict", inARefusal(), other.inARefusal(), Refusal.of("why." + conflicts.get(other.id))));
    }

    /**
     * Returns how a refusal names this twist: in English by the id that flags and files use, and otherwise by its name.
     */
    public Refusal inARefusal() {
        return Refusal.of("twist", id, Message.of("twist." + id));
    }

    @Override
    public String toString() {
        return id;
    }

    private TwistType with(Consumer<TwistType> change) {
        var copy = new TwistType(id, number, constructor);
        copy.items = items;
        copy.overlays = overlays;
        copy.events = events;
        copy.hazards = hazards;
        copy.needs = needs;
        copy.conflicts = conflicts;
        copy.onePlayerReason = onePlayerReason;
        copy.pairMarks = pairMarks;
        copy.traits.addAll(traits);
        change.accept(copy);
        return copy;
    }

    private static <T> List<T> joined(List<T> first, List<T> second) {
        return Stream.concat(first.stream(), second.stream()).toList();
    }
}
