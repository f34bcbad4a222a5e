package snakefx.content.twist;

import java.util.Collection;
import java.util.Collections;
import java.util.EnumSet;
import java.util.Locale;
import java.util.Set;
import snakefx.common.Identified;
import snakefx.engine.Twist;
import snakefx.engine.TwistContext;

/** The twists, in the order in which they are offered and act. Codes hold a place in it, so a new one goes last. */
public enum TwistKind implements Twist.Source, Identified {
    BORDERLESS(context -> new Borderless()),
    WALL(Wall::new),
    PORTAL(Portal::new),
    CHEESE(Cheese::new),
    TWIN(Twin::new),
    WINGED(Winged::new),
    POISON(Poison::new),
    STATUE(Statue::new),
    LIGHT(Light::new),
    PEACEFUL(Peaceful::new),
    ACCELERATE(Accelerate::new),
    BONUS(Bonus::new),
    LIVING(Living::new);

    // It is a constructor, which has no state.
    @SuppressWarnings("ImmutableEnumChecker")
    private final Twist.Source source;

    TwistKind(Twist.Source source) {
        this.source = source;
    }

    /** A set that cannot change, and goes in this order. */
    public static Set<TwistKind> setOf(Collection<TwistKind> twists) {
        var ordered = EnumSet.noneOf(TwistKind.class);
        ordered.addAll(twists);
        return Collections.unmodifiableSet(ordered);
    }

    @Override
    public Twist start(TwistContext context) {
        return source.start(context);
    }

    /** Where nothing kills, no snake can beat another. */
    public boolean forOnePlayer() {
        return this == PEACEFUL;
    }

    @Override
    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }
}
