package snakefx.content.perk;

import java.util.stream.Stream;
import snakefx.engine.grid.Cell;
import snakefx.engine.grid.Direction;
import snakefx.engine.state.Overlay;
import snakefx.engine.state.OverlayType;
import snakefx.engine.state.OverlayType.Anchor;
import snakefx.engine.state.Segment;
import snakefx.engine.twist.Twist;

/** A creature beside the body is dazed. The spines then take a moment to rise again. */
final class Spines implements Twist {
    private static final OverlayType SPINE = OverlayType.on(Anchor.BODY, "spine");
    static final Perk PERK = Perk.of("spines", 312, Family.SCALE, Spines::new).showing(SPINE);

    private static final int RESTING_STEPS = 20;

    private final PerkContext perk;
    private final Cooldown rest;

    private Spines(PerkContext perk) {
        this.perk = perk;
        rest = new Cooldown(perk, RESTING_STEPS);
    }

    @Override
    public void afterStep() {
        if (rest.isOver() && perk.daze(this::isBesideTheBody)) {
            rest.begin();
        }
    }

    @Override
    public Stream<Overlay> overlays() {
        return perk.snake().segments().stream()
                .skip(1)
                .map(Segment::cell)
                .filter(cell -> rest.isOver() && (cell.x() + cell.y()) % 2 == 0)
                .distinct()
                .map(cell -> new Overlay(SPINE, cell));
    }

    private boolean isBesideTheBody(Cell cell) {
        return Direction.ALL.stream()
                .map(way -> perk.board().beyond(cell, way))
                .anyMatch(side ->
                        perk.game().hasBody(side) && !side.equals(perk.snake().head()));
    }
}
