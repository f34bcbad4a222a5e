package snakefx.content.perk;

import snakefx.engine.state.GameEvent;
import snakefx.engine.twist.Twist;
import snakefx.engine.twist.Variable;

/** The first catch in a room drops an apple, and so does every fifth after it. */
final class Windfall implements Twist {
    static final Perk PERK = Perk.of("windfall", 327, Family.FORAGE, Windfall::new);

    private static final int CATCHES_APART = 5;

    private final PerkContext perk;
    private final Variable<Integer> catches;

    private Windfall(PerkContext perk) {
        this.perk = perk;
        catches = perk.context().variable(0);
    }

    @Override
    public void onEvent(GameEvent event) {
        if (event instanceof GameEvent.Caught caught) {
            if (catches.get() % CATCHES_APART == 0) {
                perk.freeNear(caught.creature().cell()).ifPresent(cell -> {
                    perk.context().layApple(cell);
                    perk.fire(cell);
                });
            }
            catches.set(catches.get() + 1);
        }
    }
}
