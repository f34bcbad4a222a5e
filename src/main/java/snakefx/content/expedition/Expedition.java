package snakefx.content.expedition;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import snakefx.common.Ids;
import snakefx.common.RefusalException;
import snakefx.content.perk.Family;
import snakefx.content.perk.Perk;
import snakefx.content.twist.LengthLimit;
import snakefx.content.twist.WornHelmet;
import snakefx.engine.state.GameView;
import snakefx.engine.state.SnakeView;
import snakefx.engine.twist.Adjustment;
import snakefx.engine.twist.TwistNumber;
import snakefx.engine.twist.TwistType;

/**
 * An expedition between two of its moves. A move is a choice at an offer, or a room that is played to its end.
 *
 * @param visits the rooms that have been played
 * @param sign the sign that has led to the next room
 * @param offer what must be answered before that room
 */
public record Expedition(
        Departure departure,
        List<Choice> choices,
        List<Visit> visits,
        Belongings snake,
        Sign sign,
        Optional<Offer> offer) {
    public static final int ROOMS = World.ROOMS * World.values().length;

    /** No payment leaves a snake shorter than this. */
    public static final int SHORTEST_AFTER_PAYING = 8;

    /** The cells for cards that are passed up while every place is taken. */
    private static final int FRUIT = 4;

    public static Expedition of(Departure departure) {
        var bare = new Expedition(
                departure,
                List.of(),
                List.of(),
                new Belongings(0, departure.species().perks(), 0, false),
                new Sign.Outset(),
                Optional.empty());
        Expedition grown = bare.with(bare.snake.withLength(bare.number(Numbers.START_LENGTH)), Optional.empty());
        return grown.with(grown.snake, Optional.of(Offer.cards(grown, Optional.empty())));
    }

    /** Returns the room that comes next or has ended the run, counted from 0. */
    public int room() {
        return Math.min(cleared(), ROOMS - 1);
    }

    public int cleared() {
        return (int) visits.stream().filter(Visit::isCleared).count();
    }

    public boolean isWon() {
        return cleared() == ROOMS;
    }

    public boolean isOver() {
        return isWon() || cleared() < visits.size();
    }

    public int points() {
        return visits.stream().mapToInt(Visit::points).sum();
    }

    /** Returns the time of play in the rooms. */
    public long millis() {
        return visits.stream().mapToLong(Visit::millis).sum();
    }

    public int places() {
        return number(Numbers.PLACES) + snake.boughtPlaces();
    }

    public boolean isFull() {
        return snake.perks().size() >= places();
    }

    /** Returns the cells that the snake gets for passing up the offer. */
    public int fruitForPassing() {
        return isFull() && offer.filter(it -> !it.isShop()).isPresent() ? FRUIT : 0;
    }

    public boolean canPay(int price) {
        return price == 0 || snake.length() - price >= SHORTEST_AFTER_PAYING;
    }

    /** Returns whether a ware can be paid for, and would add anything. */
    public boolean canTake(Ware ware) {
        return canPay(ware.price())
                && (ware instanceof Ware.Card card
                        ? undealt().contains(card.perk())
                        : !(ware instanceof Ware.Helmet && snake.hasHelmet()));
    }

    public boolean allows(Choice choice) {
        if (choice instanceof Choice.Take take) {
            return offer.flatMap(open -> Ids.find(open.wares(), take.ware()))
                            .filter(this::canTake)
                            .filter(ware -> take.replaced().isPresent() == needsAPlace(ware))
                            .isPresent()
                    && snake.perks().containsAll(take.replaced().stream().toList());
        }
        return offer.filter(open -> choice instanceof Choice.Pass || (!open.isShop() && canPay(open.dealPrice())))
                .isPresent();
    }

    /** Returns whether a perk must be given up for a ware. */
    public boolean needsAPlace(Ware ware) {
        return ware instanceof Ware.Card && isFull();
    }

    /**
     * Returns the run after a choice.
     *
     * @throws RefusalException if the choice cannot be made now
     */
    public Expedition after(Choice choice) {
        if (!allows(choice)) {
            throw new RefusalException("expedition.choice", choices.size() + 1);
        }
        Offer open = offer.orElseThrow();
        var chosen = new Expedition(departure, joined(choices, choice), visits, snake, sign, offer);
        if (choice instanceof Choice.Take take) {
            Ware ware = Ids.parse(open.wares(), take.ware());
            return chosen.with(
                    snake.with(ware, take.replaced()),
                    Optional.of(open.without(ware)).filter(Offer::isShop));
        }
        return choice instanceof Choice.Pass
                ? chosen.with(snake.withLength(snake.length() + fruitForPassing()), Optional.empty())
                : chosen.with(snake.withLength(snake.length() - open.dealPrice()), Optional.of(open.dealtAgain(this)));
    }

    /** Returns the run after the game in its next room, which must be over. */
    public Expedition after(RoomPlan plan, GameView game) {
        SnakeView player = game.player();
        int grown = player.fullLength();
        int length = Math.min(grown, number(LengthLimit.MOST));
        var counts = new HashMap<>(game.eventCounts());
        counts.put(Feat.CATCHES, game.catchesInAll());
        counts.put(Feat.APPLES, game.applesEaten());
        counts.put(Feat.DARES, player.alive() && sign instanceof Sign.Dare ? 1 : 0);
        counts.put(Feat.SHOPS, player.alive() && sign instanceof Sign.Shop ? 1 : 0);
        var visit = new Visit(
                plan.level().name(),
                sign,
                snake.perks(),
                length,
                player.score() + grown - length,
                game.millis(),
                player.killedBy(),
                Map.copyOf(counts));
        int afterToll = Math.max(Math.min(length, SHORTEST_AFTER_PAYING), length - number(Numbers.TOLL));
        var left = new Belongings(
                afterToll,
                snake.perks(),
                snake.boughtPlaces(),
                snake.hasHelmet() && visit.count(WornHelmet.LOST.id()) == 0);
        var next = new Expedition(
                departure,
                choices,
                joined(visits, visit),
                left,
                plan.burrows().getOrDefault(player.head(), sign),
                Optional.empty());
        return next.isOver() ? next : next.with(left, next.offerAfter(sign));
    }

    /** Returns the twists that the snake brings to every room. */
    List<TwistType> twists() {
        return Stream.concat(
                        departure.species().twists().stream(),
                        snake.perks().stream().flatMap(Perk::twists))
                .toList();
    }

    /** Returns the perks of the deck that could do something for the snake. */
    List<Perk> undealt() {
        return departure.deck().stream()
                .filter(perk -> perk.isOfUse(departure.species().twists(), snake.perks()))
                .toList();
    }

    List<Adjustment> adjustments() {
        return Stream.of(
                        departure.species().adjustments().stream(),
                        RankRule.upTo(departure.rank()).stream().map(RankRule::adjustment),
                        snake.perks().stream().flatMap(perk -> perk.adjustments().stream()),
                        Stream.of(Family.values())
                                .filter(family -> family.countIn(snake.perks()) >= Family.FOR_THE_BONUS)
                                .map(Numbers::bonusOf))
                .flatMap(some -> some)
                .toList();
    }

    int number(TwistNumber number) {
        return Adjustment.apply(adjustments(), number);
    }

    private Optional<Offer> offerAfter(Sign played) {
        if (played instanceof Sign.Shop) {
            return Optional.of(Offer.shop(this));
        }
        return Optional.of(Offer.cards(this, played instanceof Sign.Cards cards ? cards.family() : Optional.empty()))
                .filter(any -> played.givesCards());
    }

    private Expedition with(Belongings carried, Optional<Offer> open) {
        return new Expedition(departure, choices, visits, carried, sign, open);
    }

    private static <T> List<T> joined(List<T> list, T last) {
        return Stream.concat(list.stream(), Stream.of(last)).toList();
    }
}
