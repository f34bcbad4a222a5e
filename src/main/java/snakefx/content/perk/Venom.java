package snakefx.content.perk;

import snakefx.engine.grid.Cell;
import snakefx.engine.state.GameEvent;
import snakefx.engine.state.Item;
import snakefx.engine.twist.Twist;

/** A bite also takes the nearest other creature, if that is close. */
record Venom(PerkContext perk) implements Twist {

    static final Perk PERK = Perk.of("venom", 309, Family.FANG, Venom::new);

    private static final int REACH = 5;

    @Override
    public void onEvent(GameEvent event) {
        if (event instanceof GameEvent.Caught caught && caught.isBite()) {
            Cell bitten = caught.creature().cell();
            perk.nearestPrey(bitten)
                    .map(Item::cell)
                    .filter(perk.within(REACH, bitten))
                    .ifPresent(cell -> perk.strike(cell::equals));
        }
    }
}
