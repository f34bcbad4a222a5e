package snakefx.engine;

import java.util.List;
import java.util.Optional;

/** Decides when and where apples appear. */
final class AppleSupply {
    private static final int SLOW_REFILL_ODDS = 13;

    private final Rules.Apples rules;
    private final Arena arena;
    private final Twist twists;
    private final long seed;
    private final Rng chance;
    private long drawn;

    AppleSupply(Rules.Apples rules, Arena arena, Twist twists, long seed) {
        this.rules = rules;
        this.arena = arena;
        this.twists = twists;
        this.seed = seed;
        this.chance = arena.stream("refill");
    }

    void layFirst() {
        List<Thing> first = rules.first().stream().map(AppleSupply::apple).toList();
        first.forEach(arena::put);
        first.forEach(twists::laid);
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
        return twists.appleCount(rules.count()) - arena.game().apples().size();
    }

    private void add(int wanted) {
        for (int i = 0; i < wanted; i++) {
            // Each apple has its own stream, so the tries that one needed do not move the next.
            Optional<Thing> apple = arena.drawFree(Rng.stream(seed, "apple", drawn), cell -> true)
                    .or(this::looseCell)
                    .map(AppleSupply::apple);
            if (apple.isEmpty()) {
                return;
            }
            drawn++;
            arena.put(apple.get());
            twists.laid(apple.get());
        }
    }

    private Optional<Cell> looseCell() {
        return arena.game().things().stream()
                .filter(thing -> thing.kind().role() == Thing.Role.LOOSE)
                .map(Thing::cell)
                .findFirst();
    }

    private static Thing apple(Cell cell) {
        return new Thing(Thing.Kind.APPLE, cell);
    }
}
