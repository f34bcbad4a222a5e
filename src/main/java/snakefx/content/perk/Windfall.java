package snakefx.content.perk;

import snakefx.engine.state.GameEvent;
import snakefx.engine.twist.Twist;
import snakefx.engine.twist.Variable;

/** Every second catch drops an apple. */
final class Windfall implements Twist {

    static final Perk PERK = Perk.of("windfall", 327, Family.FORAGE, Windfall::new);

    private final PerkContext perk;
    private final Variable<Boolean> isDue;

    private Windfall(PerkContext perk) {
        this.perk = perk;
        isDue = perk.context().variable(false);
    }

    @Override
    public void onEvent(GameEvent event) {
        if (event instanceof GameEvent.Caught caught) {
            isDue.set(!isDue.get());
            perk.freeNear(caught.creature().cell()).filter(any -> isDue.get()).ifPresent(cell -> {
                perk.context().layApple(cell);
                perk.fire(cell);
            });
        }
    }
}
