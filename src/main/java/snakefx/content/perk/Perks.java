package snakefx.content.perk;

import java.util.Comparator;
import java.util.List;
import snakefx.common.Ids;
import snakefx.content.twist.Shed;
import snakefx.content.twist.WornHelmet;
import snakefx.engine.twist.TwistType;

/** The list of all perks, family by family. */
public final class Perks {
    private static final Perk HARD_HAT =
            Perk.of("hard-hat", 340, Family.SCALE, perk -> new WornHelmet(perk.context(), perk.sign()));

    public static final List<Perk> ALL = List.of(
            LooseCoil.PERK,
            Squeeze.PERK,
            Seedbed.PERK,
            Ouroboros.PERK,
            Crusher.PERK,
            Lasso.PERK,
            LongTongue.PERK,
            Spit.PERK,
            Cracker.PERK,
            Venom.PERK,
            Frenzy.PERK,
            Stare.PERK,
            HARD_HAT,
            Spines.PERK,
            OldSkin.PERK,
            HomingScales.PERK,
            Holes.PERK,
            Club.PERK,
            Ram.PERK,
            Leap.PERK,
            HotTrail.PERK,
            Slipstream.PERK,
            Calm.PERK,
            Turnabout.PERK,
            MagnetPerk.PERK,
            GoldenApple.PERK,
            StraightRun.PERK,
            Interest.PERK,
            Windfall.PERK,
            Lean.PERK,
            BorderlessPerk.PERK,
            Wormhole.PERK,
            Sapper.PERK,
            Hatchling.PERK,
            LifeGlider.PERK,
            Bait.PERK);

    private Perks() {}

    /**
     * Returns the perk with this id.
     *
     * @throws UnknownIdException with a message that lists the ids
     */
    public static Perk byId(String id) {
        return Ids.parse(ALL, id);
    }

    public static List<Perk> of(Family family) {
        return ALL.stream().filter(perk -> perk.family() == family).toList();
    }
    /**
     * Returns the twists of a game with perks in the order in which they act. Whatever else can save the snake does so
     * before it sheds.
     */
    public static List<TwistType> inOrder(List<TwistType> twists) {
        return TwistType.setOf(twists).stream()
                .sorted(Comparator.comparing(
                        twist -> List.of(WornHelmet.TYPE, Shed.TYPE).indexOf(twist)))
                .toList();
    }
}
