package snakefx.content.level;

import java.util.List;
import java.util.stream.Stream;
import snakefx.content.arena.ArenaRules;
import snakefx.content.perk.Perk;
import snakefx.content.perk.Perks;
import snakefx.content.twist.Twists;
import snakefx.engine.twist.TwistType;

/** Lists every twist that a game can have. Each may declare items, pictures, sounds and causes of death. */
public final class Catalogue {
    /** The twists that players choose, and then those that goals, levels and perks bring. */
    public static final List<TwistType> TWISTS = Stream.of(
                    Twists.WITH_THOSE_OF_GOALS.stream(),
                    Legend.TWISTS.stream(),
                    ArenaRules.TWISTS.stream(),
                    Perks.ALL.stream().map(Perk::twist))
            .flatMap(some -> some)
            .toList();

    private Catalogue() {}
}
