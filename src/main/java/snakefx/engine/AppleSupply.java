package snakefx.engine;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Decides when and where apples appear. */
final class AppleSupply {
    private static final int SLOW_REFILL_ODDS = 13;

    private final Rules.Apples rules;
    private final Field field;
    private final long seed;
    private final Rng chance;
    private long drawn;

    AppleSupply(Rules.Apples rules, Field field, long seed) {
        this.rules = rules;
        this.field = field;
        this.seed = seed;
        this.chance = Rng.stream(seed, "refill", 0);
    }

    void layFirst() {
        rules.first().forEach(field::addApple);
        add(missing());
    }

    /** Makes one step's additions. */
    void refill(List<GameEvent> events) {
        if (missing() > 0) {
            int wanted = switch (rules.refill()) {
                case AT_ONCE -> missing();
                case SLOWLY -> chance.nextInt(SLOW_REFILL_ODDS) == 0 ? 1 : 0;
            };
            add(wanted).forEach(cell -> events.add(new GameEvent.AppleAppeared(cell)));
        }
    }

    private int missing() {
        return rules.count() - field.apples().size();
    }

    private List<Cell> add(int wanted) {
        var added = new ArrayList<Cell>();
        while (added.size() < wanted) {
            // Each apple has its own stream, so the tries that one needed do not move the next.
            Optional<Cell> cell = field.drawFree(Rng.stream(seed, "apple", drawn));
            if (cell.isEmpty()) {
                break;
            }
            drawn++;
            field.addApple(cell.get());
            added.add(cell.get());
        }
        return added;
    }
}
