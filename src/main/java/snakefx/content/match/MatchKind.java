package snakefx.content.match;

import java.util.List;
import snakefx.common.Identified;
import snakefx.content.goal.MostPoints;
import snakefx.content.goal.WinRound;
import snakefx.content.twist.Respawn;
import snakefx.content.twist.Twists;
import snakefx.engine.state.Goal;
import snakefx.engine.twist.TwistType;

/** A kind of match, which decides what wins a round. */
public enum MatchKind implements Identified {
    LAST("last", "helmet"),
    FEAST("feast", "rush"),
    TRAILS("trails", "trail"),
    FLOOD("flood", "flood");

    private static final int FEAST_APPLES = 5;

    private final String id;
    private final String iconTwist;

    MatchKind(String id, String iconTwist) {
        this.id = id;
        this.iconTwist = iconTwist;
    }

    @Override
    public String id() {
        return id;
    }

    /** Returns the twist whose icon stands for this kind too. */
    public TwistType iconTwist() {
        return Twists.byId(iconTwist);
    }

    /** Returns the twists that a match of this kind has, beside those that the players chose. */
    public List<TwistType> twists() {
        return this == TRAILS || this == FLOOD ? List.of(iconTwist()) : List.of();
    }

    public int leastApples() {
        return this == FEAST ? FEAST_APPLES : 1;
    }

    public Goal goal() {
        return this == FEAST ? new MostPoints() : new WinRound();
    }

    /** Returns the rules that the kind's goal adds to the game. */
    public List<TwistType> goalTwists() {
        return this == FEAST ? List.of(Twists.byId("rush"), Respawn.TYPE) : List.of();
    }
}
