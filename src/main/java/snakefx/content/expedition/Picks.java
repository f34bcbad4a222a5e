package snakefx.content.expedition;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import snakefx.common.Identified;
import snakefx.content.perk.Family;
import snakefx.content.perk.Perk;
import snakefx.engine.grid.Cell;

/**
 * How a bot answers the offers and the burrows of an expedition.
 *
 * @param favourite the family whose perks it takes before all others
 */
public record Picks(String id, boolean takesPerks, Optional<Family> favourite) implements Identified {
    public static final Picks SENSIBLE = new Picks("sensible", true, Optional.empty());
    public static final Picks NONE = new Picks("none", false, Optional.empty());
    public static final List<Picks> ALL = Stream.concat(
                    Stream.of(SENSIBLE, NONE),
                    Stream.of(Family.values()).map(family -> new Picks(family.id(), true, Optional.of(family))))
            .toList();

    /** A shorter snake looks for a feast, and none buys what would leave it shorter. */
    private static final int SAFE_LENGTH = 18;

    /** It builds on the families that it has begun, as a player does who wants their bonuses. */
    public Choice choose(Expedition run) {
        List<Ware> wares = run.offer().orElseThrow().wares().stream()
                .filter(ware ->
                        run.canTake(ware) && (ware.price() == 0 || run.snake().length() - ware.price() >= SAFE_LENGTH))
                .toList();
        List<Perk> held = run.snake().perks();
        Optional<Perk> weakest =
                held.stream().filter(any -> run.isFull()).min(Comparator.comparingInt(perk -> worth(perk, held)));
        Optional<Choice> perk = wares.stream()
                .filter(ware -> takesPerks && ware instanceof Ware.Card)
                .map(ware -> ((Ware.Card) ware).perk())
                .max(Comparator.comparingInt(it -> worth(it, held)))
                .filter(best -> weakest.isEmpty() || worth(best, held) > worth(weakest.get(), held))
                .map(best -> new Choice.Take(best.id(), weakest));
        return perk.or(() -> wares.stream()
                        .filter(ware -> ware instanceof Ware.Helmet
                                || (ware instanceof Ware.Place && takesPerks && run.isFull()))
                        .findFirst()
                        .map(ware -> new Choice.Take(ware.id(), Optional.empty())))
                .orElse(new Choice.Pass());
    }

    /** Returns the burrow that it likes best for a snake of this length. */
    public Optional<Cell> burrow(Expedition run, RoomPlan room, int length) {
        return room.burrows().entrySet().stream()
                .max(Comparator.comparingInt(burrow -> liking(burrow.getValue(), run, length)))
                .map(Map.Entry::getKey);
    }

    private int worth(Perk perk, List<Perk> held) {
        return (favourite.equals(Optional.of(perk.family())) ? 10 : 0)
                + Math.min(Family.FOR_THE_BONUS, perk.family().countIn(held));
    }

    private int liking(Sign sign, Expedition run, int length) {
        boolean wantsPerks = takesPerks && !run.isFull();
        if (sign instanceof Sign.Feast) {
            return length < SAFE_LENGTH ? 6 : 2;
        } else if (sign instanceof Sign.Shop) {
            return length >= 2 * SAFE_LENGTH ? 5 : 1;
        } else if (sign instanceof Sign.Cards cards) {
            return favourite.isPresent() && favourite.equals(cards.family()) ? 7 : wantsPerks ? 4 : 1;
        }
        return wantsPerks ? 3 : 0;
    }
}
