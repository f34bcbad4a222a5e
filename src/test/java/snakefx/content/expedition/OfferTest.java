package snakefx.content.expedition;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import snakefx.content.perk.Family;
import snakefx.content.perk.Perk;
import snakefx.content.perk.Perks;
import snakefx.content.twist.Dash;
import snakefx.content.twist.Shed;
import snakefx.testing.Expeditions;

class OfferTest {
    private static final String EIGHT = "squeeze venom spit club spines calm windfall bait";
    private static final Choice PASS = new Choice.Pass();
    private static final Choice DEAL = new Choice.DealAgain();

    @Test
    void aRunBeginsTwelveLongAtThreeFreeCardsThatItsSeedDecides() {
        Expedition run = Expedition.of(Expeditions.departure(1));

        assertThat(run.snake().length()).isEqualTo(12);
        assertThat(wares(run))
                .hasSize(3)
                .allMatch(ware -> ware.price() == 0)
                .isEqualTo(wares(Expedition.of(Expeditions.departure(1))))
                .isNotEqualTo(wares(Expedition.of(Expeditions.departure(2))));
        Expedition taken = run.after(take(wares(run).get(1)));
        assertThat(taken.snake().perks())
                .extracting(Perk::id)
                .containsExactly(wares(run).get(1).id());
        assertThat(taken.offer()).isEmpty();
    }

    @Test
    void dealingAgainCostsThreeCellsAndThenMoreAndBringsOtherCards() {
        Expedition run = atCards(17, "");
        Expedition once = run.after(DEAL);
        Expedition twice = once.after(DEAL);

        assertThat(List.of(once.snake().length(), twice.snake().length())).containsExactly(14, 9);
        assertThat(wares(once)).doesNotContainAnyElementsOf(wares(run));
        assertThatThrownBy(() -> twice.after(DEAL)).hasMessage("choice 3 of the expedition cannot be made");
    }

    @Test
    void aNinthPerkReplacesOneOrIsPassedUpForFruit() {
        Expedition run = atCards(20, EIGHT);
        Ware card = wares(run).get(0);

        assertThat(run.allows(take(card))).isFalse();
        assertThat(run.after(new Choice.Take(card.id(), Optional.of(Perks.byId("spit"))))
                        .snake()
                        .perks())
                .extracting(Perk::id)
                .hasSize(8)
                .contains(card.id())
                .doesNotContain("spit");
        assertThat(run.after(PASS).snake().length()).isEqualTo(24);
        assertThat(atCards(20, "spit").after(PASS).snake().length()).isEqualTo(20);
    }

    @Test
    void aShopSellsFourPerksAHelmetAndAPlaceAndLeavesEightCells() {
        Expedition run = atShop(25, "");
        List<Ware> wares = wares(run);
        assertThat(wares.subList(0, 4))
                .allMatch(ware -> ware instanceof Ware.Card && ware.price() >= 4 && ware.price() <= 8);

        Expedition bought = run.after(take(wares.get(4))).after(take(wares.get(5)));

        assertThat(bought.snake()).isEqualTo(new Belongings(8, List.of(), 1, true));
        assertThat(bought.places()).isEqualTo(9);
        assertThat(wares(bought)).hasSize(4).noneMatch(bought::canTake);
        assertThat(bought.allows(DEAL)).isFalse();
        assertThat(bought.after(PASS).offer()).isEmpty();
    }

    @Test
    void theThirdPerkOfAFamilyBringsItsBonus() {
        assertThat(wares(atCards(20, "bait sapper"))).hasSize(3);
        assertThat(wares(atCards(20, "bait sapper wormhole"))).hasSize(4);
        assertThat(wares(atShop(20, "windfall interest magnet"))).contains(new Ware.Helmet(3), new Ware.Place(8));
        assertThat(atCards(20, "club spines holes").number(Shed.SHARE)).isEqualTo(4);
        assertThat(atCards(20, "ram calm leap").number(Dash.MOVES)).isEqualTo(16);
    }

    @Test
    void cardsOfAFamilyAreOfItAsFarAsTheDeckAllows() {
        Expedition run = before(20, "spit venom stare frenzy");

        assertThat(Offer.cards(run, Optional.of(Family.FANG)).wares())
                .hasSize(3)
                .extracting(Ware::id)
                .contains("long-tongue", "cracker");
    }

    @Test
    void noCardIsDealtThatCouldDoNothing() {
        Expedition python = Expedition.of(new Departure(1, SnakeSpecies.PYTHON, 0, Perks.ALL, false));

        assertThat(python.undealt())
                .hasSize(28)
                .doesNotContainAnyElementsOf(Perks.of(Family.DASH))
                .doesNotContainAnyElementsOf(Expeditions.perks("lasso loose-coil"));
        assertThat(before(20, "lean").undealt()).doesNotContain(Perks.byId("ram"));
    }

    @Test
    void eachRankChangesSomething() {
        assertThat(IntStream.rangeClosed(0, 10).mapToObj(rank -> {
                    Expedition run = Expedition.of(new Departure(1, SnakeSpecies.GRASS_SNAKE, rank, Perks.ALL, false));
                    return RankRule.upTo(10).stream()
                            .map(rule -> run.number(rule.adjustment().number()))
                            .toList();
                }))
                .doesNotHaveDuplicates();
    }

    private static Expedition before(int length, String perks) {
        return Expeditions.before(1, Expeditions.departure(1), length, Expeditions.perks(perks), new Sign.Shop());
    }

    private static Expedition atCards(int length, String perks) {
        return at(before(length, perks), run -> Offer.cards(run, Optional.empty()));
    }

    private static Expedition atShop(int length, String perks) {
        return at(before(length, perks), Offer::shop);
    }

    private static Expedition at(Expedition run, Function<Expedition, Offer> offer) {
        return new Expedition(
                run.departure(), run.choices(), run.visits(), run.snake(), run.sign(), Optional.of(offer.apply(run)));
    }

    private static List<Ware> wares(Expedition run) {
        return run.offer().orElseThrow().wares();
    }

    private static Choice take(Ware ware) {
        return new Choice.Take(ware.id(), Optional.empty());
    }
}
