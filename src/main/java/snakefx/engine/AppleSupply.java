package snakefx.engine;

import java.util.List;
import java.util.Optional;
import snakefx.engine.grid.Cell;
import snakefx.engine.state.Item;
import snakefx.engine.state.Rng;

/** Decides when and where apples appear. */
final class AppleSupply {
    private static final int SLOW_REFILL_ODDS = 13;

    private final Rules.Apples rules;
    private final TwistContext context;
    private final Twist twists;
    private final long seed;
    private final Rng chance;
    private long drawn;

    AppleSupply(Rules.Apples rules, TwistContext context, Twist twists, long seed) {
        this.rules = rules;
        this.context = context;
        this.twists = twists;
        this.seed = seed;
        this.chance = context.stream("refill");
    }

    void layFirst() {
        List<Item> first = rules.first().stream().map(AppleSupply::apple).toList();
        first.forEach(context::put);
        first.forEach(twists::onAppleLaid);
        add(missing());
    }

    /** Makes one step's additions. */
    void refill() {
        if (missing() > 0) {
            add(
                    switch (rules.refill()) {
                        case AT_ONCE -> missing();
                        case SLOWLY -> chance.nextInt(SLOW_REFILL_ODDS) == 0 ? 1 : 0;
                    });
        }
    }

    int missing() {
        return twists.appleCount(rules.count()) - context.game().apples().size();
    }

    private void add(int wanted) {
        for (int i = 0; i < wanted; i++) {
            // Each apple has its own stream, so the tries that one needed do not move the next.
            Optional<Item> apple = context.drawFree(Rng.stream(seed, "apple", drawn), cell -> true)
                    .or(this::looseCell)
                    .map(AppleSupply::apple);
            if (apple.isEmpty()) {
                return;
            }
            drawn++;
            context.put(apple.get());
            twists.onAppleLaid(apple.get());
        }
    }

    private Optional<Cell> looseCell() {
        return context.game().items().stream()
                .filter(thing -> thing.kind().role() == Item.Role.LOOSE)
                .map(Item::cell)
                .findFirst();
    }

    private static Item apple(Cell cell) {
        return new Item(Item.Kind.APPLE, cell);
    }
}
