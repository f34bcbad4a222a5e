package snakefx.content.arena;

import java.util.List;
import java.util.stream.Stream;
import snakefx.engine.twist.TwistNumber;
import snakefx.engine.twist.TwistSpec;
import snakefx.engine.twist.TwistType;

/** The twists that make a game an arena, for a single player or for a match. */
public final class ArenaRules {
    /** So many of the first snakes are players. The others are the crowd round them, which has no score. */
    static final TwistNumber PLAYERS = new TwistNumber("players", 1);

    public static final List<TwistType> TWISTS = List.of(Crumbs.TYPE, PaidDash.TYPE, Ranking.TYPE);

    /** A snake begins so long, and no dash makes it shorter. */
    static final int START_LENGTH = 5;

    private ArenaRules() {}

    public static Stream<TwistSpec> forPlayers(int count) {
        return TWISTS.stream().map(twist -> TwistSpec.of(twist).with(PLAYERS, count));
    }
}
