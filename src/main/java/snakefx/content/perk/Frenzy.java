package snakefx.content.perk;

import java.util.stream.Stream;
import snakefx.engine.state.GameEvent;
import snakefx.engine.state.Overlay;
import snakefx.engine.state.OverlayType;
import snakefx.engine.state.OverlayType.Anchor;
import snakefx.engine.twist.Twist;
import snakefx.engine.twist.Variable;

/** Each bite that soon follows another gives a cell more than that one did. */
final class Frenzy implements Twist {
    private static final OverlayType COUNT = OverlayType.on(Anchor.HEAD, "frenzy-count");
    static final Perk PERK = Perk.of("frenzy", 310, Family.FANG, Frenzy::new).showing(COUNT);

    private static final int STEPS_BETWEEN = 8;
    private static final int MOST = 2;

    private final PerkContext perk;
    private final Variable<Integer> streak;
    private final Variable<Integer> bittenAt;

    private Frenzy(PerkContext perk) {
        this.perk = perk;
        streak = perk.context().variable(0);
        bittenAt = perk.context().variable(0);
    }

    @Override
    public void onEvent(GameEvent event) {
        if (event instanceof GameEvent.Caught caught && caught.isBite()) {
            int more = next();
            if (more > 0) {
                perk.grow(more);
            }
            streak.set(Math.min(MOST, more + 1));
            bittenAt.set(perk.game().steps());
        }
    }

    @Override
    public Stream<Overlay> overlays() {
        return Stream.of(new Overlay(COUNT, perk.snake().head(), next())).filter(any -> next() > 0);
    }

    private int next() {
        return perk.game().steps() - bittenAt.get() <= STEPS_BETWEEN ? streak.get() : 0;
    }
}
