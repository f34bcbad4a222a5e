package snakefx.content.perk;

import snakefx.engine.twist.Twist;
import snakefx.engine.twist.Variable;

/** As the way out opens, the snake grows by a cell for every ten that it has. */
final class Interest implements Twist {
    static final Perk PERK = Perk.of("interest", 326, Family.FORAGE, Interest::new);

    private static final int CELLS_FOR_ONE = 10;

    private final PerkContext perk;
    private final Variable<Boolean> isPaid;

    private Interest(PerkContext perk) {
        this.perk = perk;
        isPaid = perk.context().variable(false);
    }

    @Override
    public void afterStep() {
        if (!isPaid.get() && perk.game().goal().opensExit(perk.game())) {
            isPaid.set(true);
            if (perk.snake().length() >= CELLS_FOR_ONE) {
                perk.grow(perk.snake().length() / CELLS_FOR_ONE);
            }
        }
    }
}
