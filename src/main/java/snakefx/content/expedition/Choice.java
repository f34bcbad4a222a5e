package snakefx.content.expedition;

import java.util.Optional;
import snakefx.content.perk.Perk;

/** What a player does with an offer. */
public sealed interface Choice {
    /**
     * Takes or buys a ware.
     *
     * @param replaced the perk that makes way, if every place is taken
     */
    record Take(String ware, Optional<Perk> replaced) implements Choice {}

    record DealAgain() implements Choice {}

    /** Passes the cards up, or leaves the shop. */
    record Pass() implements Choice {}
}
