package snakefx.content.perk;

import snakefx.content.twist.Magnet;
import snakefx.engine.state.GameEvent;
import snakefx.engine.twist.Twist;

/** The snake pulls apples, as under the twist with that rule. */
record MagnetPerk(PerkContext perk) implements Twist {

    static final Perk PERK =
            Perk.of("magnet", 323, Family.FORAGE, MagnetPerk::new).bringing(Magnet.TYPE);

    @Override
    public void onEvent(GameEvent event) {
        if (event instanceof GameEvent.TwistEvent it && it.type().equals(Magnet.PULL)) {
            perk.fire(it.cell());
        }
    }
}
