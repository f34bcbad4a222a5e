package snakefx.content.match;

import java.util.List;
import java.util.stream.Stream;
import snakefx.common.IdentifiedEnum;
import snakefx.common.Range;
import snakefx.content.arena.ArenaRules;
import snakefx.content.goal.MostPoints;
import snakefx.content.goal.WinRound;
import snakefx.content.twist.Flood;
import snakefx.content.twist.Respawn;
import snakefx.content.twist.Rush;
import snakefx.content.twist.Twists;
import snakefx.engine.grid.Size;
import snakefx.engine.state.Goal;
import snakefx.engine.twist.TwistSpec;
import snakefx.engine.twist.TwistType;

/** A kind of match, which decides what wins a round. */
public enum MatchKind implements IdentifiedEnum {
    /** Each round of a cup is of one of the other kinds. */
    CUP("icons/cup"),
    LAST("twists/helmet"),
    FEAST("twists/rush"),
    TRAILS("twists/trail"),
    FLOOD("twists/flood"),
    ARENA("icons/arena");

    private static final int FEAST_APPLES = 5;
    private static final int FEW_SEATS = 4;
    private static final int ARENA_SECONDS = 120;
    private static final Size ARENA_FOR_FEW = new Size(40, 26);

    /** An arena has a snake for every so many cells. Those that are no players are its crowd. */
    private static final int CELLS_PER_SNAKE = 110;

    private static final Range CROWD = new Range(2, 30);

    private final String icon;

    MatchKind(String icon) {
        this.icon = icon;
    }

    /** Returns the name of the kind's picture. */
    public String icon() {
        return icon;
    }

    /** Returns the twists that a match of this kind has, beside those that the players chose. */
    public List<TwistType> twists() {
        return switch (this) {
            case TRAILS -> List.of(Twists.byId("trail"));
            case FLOOD -> List.of(Flood.TYPE);
            default -> List.of();
        };
    }

    /** Returns the usual number of rounds to win, or of the rounds that a cup has. */
    public int usualRounds() {
        return this == CUP ? 5 : 3;
    }

    /** Returns how many bots play round the seats on a board. */
    public int crowd(int seats, Size board) {
        return this == ARENA ? Math.max(CROWD.min(), Math.min(CROWD.max(), board.area() / CELLS_PER_SNAKE - seats)) : 0;
    }

    /** Returns the board for some seats, given the mode's. Each further seat gets as much room, and a row. */
    public Size sizeFor(int seats, Size usual) {
        Size few = this == ARENA ? ARENA_FOR_FEW : usual;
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
        return this == FEAST || this == ARENA ? new MostPoints() : new WinRound();
    }

    /** Returns the rules that the kind's goal adds to the game. */
    public List<TwistSpec> goalTwists(int seats) {
        return switch (this) {
            case FEAST -> List.of(TwistSpec.of(Rush.TYPE), TwistSpec.of(Respawn.TYPE));
            case ARENA ->
                Stream.concat(
                                ArenaRules.forPlayers(seats),
                                Stream.of(
                                        TwistSpec.of(Rush.TYPE).with(Rush.SECONDS, ARENA_SECONDS),
                                        TwistSpec.of(Respawn.TYPE)))
                        .toList();
            default -> List.of();
        };
    }
}
