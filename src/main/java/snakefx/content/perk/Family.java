package snakefx.content.perk;

import java.util.List;
import snakefx.common.IdentifiedEnum;

/** A family of perks. A snake that holds {@link #FOR_THE_BONUS} of one family gets its bonus. */
public enum Family implements IdentifiedEnum {
    COIL,
    FANG,
    SCALE,
    DASH,
    FORAGE,
    TRICK;

    public static final int FOR_THE_BONUS = 3;

    public int countIn(List<Perk> perks) {
        return (int) perks.stream().filter(perk -> perk.family() == this).count();
    }
}
