package snakefx.content.perk;

import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import snakefx.common.Identified;
import snakefx.content.twist.Dash;
import snakefx.engine.state.EventType;
import snakefx.engine.state.OverlayType;
import snakefx.engine.twist.Adjustment;
import snakefx.engine.twist.Twist;
import snakefx.engine.twist.TwistType;

/**
 * A perk. Its twist gives it an id, and with that its words, its icon and its demonstration.
 *
 * @param sign the event by which the board shows that the perk has fired
 * @param brings further twists that do a part of its work
 * @param needlessWith the perks beside which it could do nothing
 */
public record Perk(
        TwistType twist,
        Family family,
        EventType sign,
        List<TwistType> brings,
        List<Adjustment> adjustments,
        List<Perk> needlessWith)
        implements Identified {
    /** Declares a perk. Perks act in the order of their numbers, which are above those of all other twists. */
    static Perk of(String id, int number, Family family, Function<PerkContext, Twist> constructor) {
        var sign = new EventType(id, EventType.Force.SIGN);
        TwistType twist = new TwistType(id, number, context -> constructor.apply(new PerkContext(context, sign)))
                .withEvents(sign);
        return new Perk(
                family == Family.DASH ? twist.needing(Dash.TYPE) : twist,
                family,
                sign,
                List.of(),
                List.of(),
                List.of());
    }

    /** Adds to what the perk's twist declares. */
    Perk with(UnaryOperator<TwistType> content) {
        return new Perk(content.apply(twist), family, sign, brings, adjustments, needlessWith);
    }

    Perk showing(OverlayType... overlays) {
        return with(it -> it.withOverlays(List.of(overlays)));
    }

    Perk bringing(TwistType other) {
        return new Perk(twist, family, sign, List.of(other), adjustments, needlessWith);
    }

    Perk adjusting(Adjustment adjustment) {
        return new Perk(twist, family, sign, brings, List.of(adjustment), needlessWith);
    }

    Perk needlessWith(Perk other) {
        return new Perk(twist, family, sign, brings, adjustments, List.of(other));
    }

    @Override
    public String id() {
        return twist.id();
    }

    /** Returns the twists that a game with this perk has for it. */
    public Stream<TwistType> twists() {
        return Stream.concat(brings.stream(), Stream.of(twist));
    }

    /** Returns whether the perk would add anything to a snake that has some twists and some perks. */
    public boolean isOfUse(List<TwistType> twists, List<Perk> held) {
        return !held.contains(this) && twists.containsAll(twist.needs()) && Collections.disjoint(needlessWith, held);
    }

    @Override
    public String toString() {
        return id();
    }
}
