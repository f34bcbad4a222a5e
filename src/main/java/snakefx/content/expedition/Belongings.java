package snakefx.content.expedition;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import snakefx.content.perk.Perk;

/**
 * What a snake carries from room to room.
 *
 * @param boughtPlaces the places for perks that it has beyond the usual ones
 */
public record Belongings(int length, List<Perk> perks, int boughtPlaces, boolean hasHelmet) {
    Belongings withLength(int cells) {
        return new Belongings(cells, perks, boughtPlaces, hasHelmet);
    }

    /** Returns these belongings with a ware, and less its price. */
    Belongings with(Ware ware, Optional<Perk> replaced) {
        Stream<Perk> added = ware instanceof Ware.Card card ? Stream.of(card.perk()) : Stream.empty();
        return new Belongings(
                length - ware.price(),
                Stream.concat(perks.stream().filter(perk -> !replaced.equals(Optional.of(perk))), added)
                        .toList(),
                boughtPlaces + (ware instanceof Ware.Place ? 1 : 0),
                hasHelmet || ware instanceof Ware.Helmet);
    }
}
