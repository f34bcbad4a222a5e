package snakefx.content.perk;

import java.util.List;
import java.util.stream.Stream;
import snakefx.engine.state.Overlay;
import snakefx.engine.state.OverlayType;
import snakefx.engine.state.OverlayType.Anchor;
import snakefx.engine.state.SnakeView;
import snakefx.engine.twist.Twist;

/** The tip of the tail catches the creatures that it passes, and then needs a moment for the next swing. */
final class Club implements Twist {
    private static final OverlayType TIP = OverlayType.on(Anchor.TAIL, "club-tip");
    static final Perk PERK = Perk.of("club", 316, Family.SCALE, Club::new).showing(TIP);

    private static final int RESTING_STEPS = 30;

    private final PerkContext perk;
    private final Cooldown rest;

    private Club(PerkContext perk) {
        this.perk = perk;
        rest = new Cooldown(perk, RESTING_STEPS);
    }

    @Override
    public void settle(List<SnakeView> moved) {
        if (rest.isOver()
                && !perk.snake().vacated().isEmpty()
                && perk.strike(perk.within(1, perk.snake().tail()))) {
            rest.begin();
        }
    }

    @Override
    public Stream<Overlay> overlays() {
        return Stream.of(new Overlay(TIP, perk.snake().tail())).filter(any -> rest.isOver());
    }
}
