package snakefx.content.expedition;

import snakefx.content.perk.Family;
import snakefx.content.twist.Dash;
import snakefx.content.twist.Shed;
import snakefx.engine.twist.Adjustment;
import snakefx.engine.twist.TwistNumber;

/** The numbers of an expedition that a species, a rank or a family's bonus may adjust. */
final class Numbers {
    static final TwistNumber START_LENGTH = new TwistNumber("start length", 12);
    static final TwistNumber FASTER = new TwistNumber("faster", 0);
    static final TwistNumber CARDS = new TwistNumber("cards", 3);
    static final TwistNumber PLACES = new TwistNumber("places", 8);

    /** What a shop asks, in hundredths of its usual prices. */
    static final TwistNumber PRICES = new TwistNumber("prices", 100);

    /** The cells that it costs to go through a burrow. */
    static final TwistNumber TOLL = new TwistNumber("toll", 0);

    static final TwistNumber MORE_CREATURES = new TwistNumber("more creatures", 0);
    static final TwistNumber MORE_GUARDS = new TwistNumber("more guards", 0);

    private Numbers() {}

    static Adjustment bonusOf(Family family) {
        return switch (family) {
            case COIL -> new Adjustment(Spoils.CATCHES_FOR_A_CELL, catches -> catches / 2);
            case FANG -> Adjustment.to(Spoils.DAMAGE, 2);
            case SCALE -> Adjustment.by(Shed.SHARE, 1);
            case DASH -> new Adjustment(Dash.MOVES, moves -> 2 * moves);
            case FORAGE -> new Adjustment(PRICES, prices -> 2 * prices / 3);
            case TRICK -> Adjustment.by(CARDS, 1);
        };
    }
}
