package snakefx.content.perk;

import java.util.stream.Stream;
import snakefx.content.creature.Biter;
import snakefx.engine.grid.Cell;
import snakefx.engine.state.ItemType;
import snakefx.engine.state.Overlay;
import snakefx.engine.state.OverlayType;
import snakefx.engine.state.OverlayType.Anchor;
import snakefx.engine.twist.Twist;

/** A dash bites from any side. */
record Ram(PerkContext perk) implements Twist, Biter {

    private static final OverlayType TARGET =
            OverlayType.on(Anchor.ITEM, "ram-target").withAdvice(ItemType.Advice.RAM);
    static final Perk PERK =
            Perk.of("ram", 317, Family.DASH, Ram::new).showing(TARGET).needlessWith(Lean.PERK);

    @Override
    public boolean bitesThrough(boolean isExposed) {
        return isExposed && perk.dash().isDashing(perk.snake());
    }

    @Override
    public void onBitThrough(Cell cell) {
        perk.fire(cell);
    }

    @Override
    public Stream<Overlay> overlays() {
        return perk.prey().stream()
                .filter(any -> perk.dash().movesLeft(perk.snake()) > 0)
                .map(creature -> new Overlay(TARGET, creature.cell()));
    }
}
