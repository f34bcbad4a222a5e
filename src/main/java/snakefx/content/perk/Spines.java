package snakefx.content.perk;

import java.util.stream.Stream;
import snakefx.engine.grid.Direction;
import snakefx.engine.state.Overlay;
import snakefx.engine.state.OverlayType;
import snakefx.engine.state.OverlayType.Anchor;
import snakefx.engine.state.Segment;
import snakefx.engine.twist.Twist;

/** A creature beside the body is dazed. */
record Spines(PerkContext perk) implements Twist {
    private static final OverlayType SPINE = OverlayType.on(Anchor.BODY, "spine");
    static final Perk PERK = Perk.of("spines", 312, Family.SCALE, Spines::new).showing(SPINE);

    @Override
    public void afterStep() {
        perk.daze(cell -> Direction.ALL.stream()
                .map(way -> perk.board().beyond(cell, way))
                .anyMatch(side ->
                        perk.game().hasBody(side) && !side.equals(perk.snake().head())));
    }

    @Override
    public Stream<Overlay> overlays() {
        return perk.snake().segments().stream()
                .skip(1)
                .map(Segment::cell)
                .filter(cell -> (cell.x() + cell.y()) % 2 == 0)
                .distinct()
                .map(cell -> new Overlay(SPINE, cell));
    }
}
