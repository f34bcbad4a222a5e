package snakefx.content.perk;

import snakefx.engine.state.GameEvent;
import snakefx.engine.twist.Twist;

/** A catch dazes the creatures nearby. */
record Squeeze(PerkContext perk) implements Twist {

    static final Perk PERK = Perk.of("squeeze", 301, Family.COIL, Squeeze::new);

    private static final int REACH = 6;

    @Override
    public void onEvent(GameEvent event) {
        if (event instanceof GameEvent.Caught caught) {
            perk.daze(perk.within(REACH, caught.creature().cell()));
        }
    }
}
