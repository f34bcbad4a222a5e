package snakefx.content.perk;

import java.util.List;
import java.util.stream.Stream;
import snakefx.engine.state.GameEvent;
import snakefx.engine.state.Overlay;
import snakefx.engine.state.OverlayType;
import snakefx.engine.state.OverlayType.Anchor;
import snakefx.engine.state.SnakeView;
import snakefx.engine.twist.Twist;
import snakefx.engine.twist.Variable;

/** The snake shoots the next creature in line. It starts loaded, and each apple loads it again. */
final class Spit implements Twist {
    private static final OverlayType LOADED = OverlayType.on(Anchor.HEAD, "loaded-spit");
    static final Perk PERK = Perk.of("spit", 307, Family.FANG, Spit::new).showing(LOADED, Shots.STREAK);

    private final PerkContext perk;
    private final Variable<Boolean> isLoaded;
    private final Shots shots;

    private Spit(PerkContext perk) {
        this.perk = perk;
        isLoaded = perk.context().variable(true);
        shots = new Shots(perk);
    }

    @Override
    public void onEvent(GameEvent event) {
        if (event instanceof GameEvent.AppleEaten) {
            isLoaded.set(true);
        }
    }

    @Override
    public void settle(List<SnakeView> moved) {
        if (isLoaded.get() && shots.shoot(perk.snake().head(), perk.snake().heading())) {
            isLoaded.set(false);
        }
    }

    @Override
    public Stream<Overlay> overlays() {
        return Stream.concat(shots.overlays(), perk.onHead(LOADED, isLoaded.get()));
    }
}
