package snakefx.content.match;

import java.util.List;
import snakefx.common.IdentifiedEnum;
import snakefx.content.goal.MostPoints;
import snakefx.content.goal.WinRound;
import snakefx.content.twist.Respawn;
import snakefx.content.twist.Twists;
import snakefx.engine.grid.Size;
import snakefx.engine.state.Goal;
import snakefx.engine.twist.TwistType;

/** A kind of match, which decides what wins a round. */
public enum MatchKind implements IdentifiedEnum {
    LAST("helmet"),
    FEAST("rush"),
    TRAILS("trail"),
    FLOOD("flood");

    private static final int FEAST_APPLES = 5;
    private static final int FEW_SEATS = 4;
    private final String iconTwist;

    MatchKind(String iconTwist) {
        this.iconTwist = iconTwist;
    }

    /** Returns the twist whose icon stands for this kind too. */
    public TwistType iconTwist() {
        return Twists.byId(iconTwist);
    }

    /** Returns the twists that a match of this kind has, beside those that the players chose. */
    public List<TwistType> twists() {
        return this == TRAILS || this == FLOOD ? List.of(iconTwist()) : List.of();
    }

    /** Returns the board for some seats, given that for a few. Each further seat gets as much room, and a row. */
    public Size sizeFor(int seats, Size few) {
        if (seats <= FEW_SEATS) {
            return few;
        }
        double factor = Math.sqrt((double) seats / FEW_SEATS);
        return new Size(
                (int) Math.round(factor * few.width()), Math.max(seats + 1, (int) Math.round(factor * few.height())));
    }

    public int leastApples(int seats) {
        return this == FEAST ? FEAST_APPLES : seats > FEW_SEATS ? seats / 2 : 1;
    }

    public Goal goal() {
        return this == FEAST ? new MostPoints() : new WinRound();
    }

    /** Returns the rules that the kind's goal adds to the game. */
    public List<TwistType> goalTwists() {
        return this == FEAST ? List.of(Twists.byId("rush"), Respawn.TYPE) : List.of();
    }
}
