package snakefx.content.level;

import java.util.List;
import java.util.stream.Stream;
import snakefx.content.twist.Twists;
import snakefx.engine.twist.TwistType;

/** Lists every twist that a game can have. Each may declare items, pictures, sounds and causes of death. */
public final class Catalogue {
    /** The twists that players choose, and then those that goals and levels bring. */
    public static final List<TwistType> TWISTS = Stream.concat(
                    Twists.WITH_THOSE_OF_GOALS.stream(), Legend.TWISTS.stream())
            .toList();

    private Catalogue() {}
}
