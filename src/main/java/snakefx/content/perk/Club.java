package snakefx.content.perk;

import java.util.List;
import java.util.stream.Stream;
import snakefx.engine.state.Overlay;
import snakefx.engine.state.OverlayType;
import snakefx.engine.state.OverlayType.Anchor;
import snakefx.engine.state.SnakeView;
import snakefx.engine.twist.Twist;

/** The tip of the tail catches the creatures that it passes. */
record Club(PerkContext perk) implements Twist {
    private static final OverlayType TIP = OverlayType.on(Anchor.TAIL, "club-tip");
    static final Perk PERK = Perk.of("club", 316, Family.SCALE, Club::new).showing(TIP);

    private static final int REACH = 1;

    @Override
    public void settle(List<SnakeView> moved) {
        if (!perk.snake().vacated().isEmpty()) {
            perk.strike(perk.within(REACH, perk.snake().tail()));
        }
    }

    @Override
    public Stream<Overlay> overlays() {
        return Stream.of(new Overlay(TIP, perk.snake().tail()));
    }
}
