package snakefx.content.expedition;

import java.util.List;
import snakefx.common.IdentifiedEnum;
import snakefx.common.Range;
import snakefx.content.twist.Dash;
import snakefx.content.twist.Shed;
import snakefx.engine.twist.Adjustment;

/** The rule that a rank adds to those of the ranks before it. Rank 0 has none. */
public enum RankRule implements IdentifiedEnum {
    DEAR_SHOPS,
    LEAN_START,
    FLEETING_SCALES,
    CROWDS,
    TOLLS,
    SHORT_BREATH,
    GUARDS,
    SMALL_PACK,
    HASTE,
    HARD_KNOCKS;

    public static final Range RANKS = new Range(0, values().length);

    public static List<RankRule> upTo(int rank) {
        return List.of(values()).subList(0, rank);
    }

    Adjustment adjustment() {
        return switch (this) {
            case DEAR_SHOPS -> Adjustment.by(Numbers.PRICES, 50);
            case LEAN_START -> Adjustment.by(Numbers.START_LENGTH, -2);
            case FLEETING_SCALES -> Adjustment.to(Shed.SCALE_STEPS, 15);
            case CROWDS -> Adjustment.by(Numbers.MORE_CREATURES, 4);
            case TOLLS -> Adjustment.by(Numbers.TOLL, 3);
            case SHORT_BREATH -> Adjustment.by(Dash.MOVES, -3);
            case GUARDS -> Adjustment.by(Numbers.MORE_GUARDS, 8);
            case SMALL_PACK -> Adjustment.by(Numbers.PLACES, -3);
            case HASTE -> Adjustment.by(Numbers.FASTER, 1);
            case HARD_KNOCKS -> Adjustment.by(Shed.SHARE, -1);
        };
    }
}
