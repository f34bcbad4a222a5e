package snakefx.content.perk;

import java.util.List;
import java.util.stream.Stream;
import snakefx.engine.state.Overlay;
import snakefx.engine.state.OverlayType;
import snakefx.engine.state.OverlayType.Anchor;
import snakefx.engine.state.SnakeView;
import snakefx.engine.twist.Twist;

/** The snake dazes a creature that it faces from close by. */
record Stare(PerkContext perk) implements Twist {
    private static final OverlayType EYES = OverlayType.on(Anchor.HEAD, "stare-eyes");
    static final Perk PERK = Perk.of("stare", 311, Family.FANG, Stare::new).showing(EYES);

    private static final int REACH = 4;

    @Override
    public void settle(List<SnakeView> moved) {
        perk.daze(perk.line(perk.snake().head(), perk.snake().heading(), REACH)::contains);
    }

    @Override
    public Stream<Overlay> overlays() {
        return perk.onHead(EYES, true);
    }
}
