package snakefx.testing;

import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import snakefx.content.level.Catalogue;
import snakefx.content.twist.Twists;
import snakefx.engine.twist.TwistType;

/** Sources of arguments for parameterized tests. */
public final class AllTwists {
    private AllTwists() {}

    public static List<TwistType> twists() {
        return Twists.ALL;
    }

    public static List<TwistType> withThoseOfGoals() {
        return Catalogue.TWISTS;
    }

    /** Returns the 13 twists that the first release had. */
    public static List<TwistType> ofTheFirstRelease() {
        return Twists.ALL.subList(0, 13);
    }

    /** Returns those of some twists that so many players can play together. */
    public static Set<TwistType> playable(Collection<TwistType> twists, int players) {
        return TwistType.setOf(twists.stream()
                .filter(twist -> twist.conflictReason(twists, players).isEmpty())
                .toList());
    }

    public static List<TwistType> named() {
        return Stream.concat(
                        Twists.IN_OPTIONS.stream(),
                        Catalogue.TWISTS.stream()
                                .filter(twist -> !Twists.WITH_THOSE_OF_GOALS.contains(twist)
                                        && !twist.has(TwistType.Trait.UNNAMED)))
                .toList();
    }
}
