package snakefx.content.perk;

import snakefx.content.creature.Biter;
import snakefx.content.twist.LengthLimit;
import snakefx.engine.grid.Cell;
import snakefx.engine.twist.Adjustment;
import snakefx.engine.twist.Twist;

/** The snake stays short, and bites from any side. */
record Lean(PerkContext perk) implements Twist, Biter {

    static final Perk PERK =
            Perk.of("lean", 328, Family.FORAGE, Lean::new).adjusting(Adjustment.to(LengthLimit.MOST, 24));

    @Override
    public boolean bitesThrough(boolean isExposed) {
        return isExposed;
    }

    @Override
    public void onBitThrough(Cell cell) {
        perk.fire(cell);
    }
}
