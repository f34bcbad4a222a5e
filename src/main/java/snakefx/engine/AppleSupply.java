package snakefx.engine;

import java.util.Optional;
import snakefx.engine.grid.Cell;
import snakefx.engine.state.Item;
import snakefx.engine.state.ItemType;
import snakefx.engine.state.Rng;
import snakefx.engine.twist.Twist;
import snakefx.engine.twist.TwistContext;
import snakefx.engine.twist.Variable;

/** Decides when and where apples appear. */
final class AppleSupply {
    private static final int SLOW_REFILL_ODDS = 13;

    private final Rules.Apples rules;
    private final TwistContext context;
    private final ActiveTwists twists;
    private final long seed;
    private final Rng refillRng;
    private final Variable<Long> applesDrawn;
    private final Variable<Integer> supplied;

    AppleSupply(Rules.Apples rules, TwistContext context, ActiveTwists twists, long seed) {
        this.rules = rules;
        this.context = context;
        this.twists = twists;
        this.seed = seed;
        this.refillRng = context.random("refill");
        this.applesDrawn = context.variable(0L);
        this.supplied = context.variable(0);
    }

    void layFirst() {
        for (Cell cell : rules.first()) {
            supply(() -> context.layApple(cell));
        }
        add(missing());
    }

    /** Adds the apples that are due after a step. */
    void refill() {
        if (missing() > 0) {
            add(
                    switch (rules.refill()) {
                        case AT_ONCE -> missing();
                        case SLOWLY -> refillRng.nextInt(SLOW_REFILL_ODDS) == 0 ? 1 : 0;
                    });
        }
    }

    /**
     * Answers the loss of an apple that nobody ate. Where none falls at random, the goal needs each of the level's own.
     */
    void replaceLost() {
        if (rules.count() == 0) {
            layAtRandom();
        }
    }

    int missing() {
        return twists.apply(rules.count(), Twist::appleCount)
                - context.game().apples().size();
    }

    private void add(int wanted) {
        for (int i = 0; i < wanted; i++) {
            supply(this::layAtRandom);
        }
    }

    /** Each twist in turn gets the first say, so that several which replace apples all show. */
    private void supply(Runnable layApple) {
        twists.applyFrom(supplied.get(), layApple, (twist, next) -> () -> twist.supplyApple(next))
                .run();
        supplied.set(supplied.get() + 1);
    }

    /**
     * Lays an apple on a random cell. Each apple has its own stream of random numbers, so the number of tries for one
     * apple does not change where the next one falls.
     */
    private void layAtRandom() {
        context.drawFree(Rng.stream(seed, "apple", applesDrawn.get()), cell -> true)
                .or(this::cellOfAPickup)
                .ifPresent(cell -> {
                    applesDrawn.set(applesDrawn.get() + 1);
                    context.layApple(cell);
                });
    }

    private Optional<Cell> cellOfAPickup() {
        return context.game().items().stream()
                .filter(item -> item.type().contact() == ItemType.Contact.PICK_UP)
                .map(Item::cell)
                .filter(cell -> !context.isReserved(cell))
                .findFirst();
    }
}
