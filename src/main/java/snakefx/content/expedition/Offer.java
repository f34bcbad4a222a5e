package snakefx.content.expedition;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import snakefx.common.Range;
import snakefx.content.perk.Family;
import snakefx.content.perk.Perk;
import snakefx.engine.state.Rng;

/**
 * The cards or the shop between two rooms. What it holds follows from the seed and the run so far.
 *
 * @param family the family that the cards are of, as far as the deck allows
 * @param deals how often the cards have been dealt again
 */
public record Offer(boolean isShop, Optional<Family> family, int deals, List<Ware> wares) {
    private static final int FIRST_DEAL_PRICE = 3;
    private static final int DEAL_PRICE_RISE = 2;
    private static final int PERKS_IN_A_SHOP = 4;
    private static final Range PERK_PRICES = new Range(4, 8);
    private static final int HELMET_PRICE = 5;
    private static final int PLACE_PRICE = 12;

    static Offer cards(Expedition run, Optional<Family> family) {
        return dealt(run, family, 0, List.of());
    }

    static Offer shop(Expedition run) {
        Rng rng = run.departure().random("prices", run.room());
        IntUnaryOperator price = usual -> (usual * run.number(Numbers.PRICES) + 50) / 100;
        var wares = new ArrayList<Ware>();
        shuffled(run, 0).stream()
                .limit(PERKS_IN_A_SHOP)
                .forEach(perk -> wares.add(new Ware.Card(
                        perk,
                        price.applyAsInt(PERK_PRICES.step(PERK_PRICES.min(), rng.nextInt(Integer.MAX_VALUE / 2))))));
        wares.add(new Ware.Helmet(price.applyAsInt(HELMET_PRICE)));
        wares.add(new Ware.Place(price.applyAsInt(PLACE_PRICE)));
        return new Offer(true, Optional.empty(), 0, List.copyOf(wares));
    }

    public int dealPrice() {
        return FIRST_DEAL_PRICE + DEAL_PRICE_RISE * deals;
    }

    /** Returns other cards, as far as the deck has any. */
    Offer dealtAgain(Expedition run) {
        return dealt(run, family, deals + 1, wares);
    }

    Offer without(Ware sold) {
        return new Offer(
                isShop,
                family,
                deals,
                wares.stream().filter(ware -> !ware.equals(sold)).toList());
    }

    private static Offer dealt(Expedition run, Optional<Family> family, int deals, List<Ware> last) {
        return new Offer(
                false,
                family,
                deals,
                shuffled(run, deals).stream()
                        .map(perk -> new Ware.Card(perk, 0))
                        .sorted(Comparator.comparing((Ware.Card card) ->
                                        !family.equals(Optional.of(card.perk().family())))
                                .thenComparing(last::contains))
                        .limit(run.number(Numbers.CARDS))
                        .map(Ware.class::cast)
                        .toList());
    }

    /** Each perk draws its own place, so two players with one seed see the same cards as far as their decks agree. */
    private static List<Perk> shuffled(Expedition run, int deals) {
        return run.undealt().stream()
                .sorted(Comparator.comparingLong(perk ->
                        run.departure().random(perk.id() + deals, run.room()).nextLong()))
                .toList();
    }
}
