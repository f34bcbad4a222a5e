package snakefx.content.perk;

import java.util.stream.Stream;
import snakefx.content.creature.Biter;
import snakefx.engine.grid.Cell;
import snakefx.engine.state.Overlay;
import snakefx.engine.state.OverlayType;
import snakefx.engine.state.OverlayType.Anchor;
import snakefx.engine.twist.Twist;
import snakefx.engine.twist.Variable;

/** Once in a room the snake bites anything from any side, even a boss that is on its guard. */
final class Cracker implements Twist, Biter {
    private static final OverlayType FANGS = OverlayType.on(Anchor.HEAD, "cracker-fangs");
    static final Perk PERK = Perk.of("cracker", 308, Family.FANG, Cracker::new).showing(FANGS);

    private final PerkContext perk;
    private final Variable<Boolean> isWhole;

    private Cracker(PerkContext perk) {
        this.perk = perk;
        isWhole = perk.context().variable(true);
    }

    @Override
    public boolean bitesThrough(boolean isExposed) {
        return isWhole.get();
    }

    @Override
    public void onBitThrough(Cell cell) {
        isWhole.set(false);
        perk.fire(cell);
    }

    @Override
    public Stream<Overlay> overlays() {
        return perk.onHead(FANGS, isWhole.get());
    }
}
