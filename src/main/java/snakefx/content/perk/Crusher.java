package snakefx.content.perk;

import java.util.List;
import java.util.stream.Stream;
import snakefx.engine.grid.Cell;
import snakefx.engine.grid.Direction;
import snakefx.engine.state.Glyph;
import snakefx.engine.state.ItemType;
import snakefx.engine.state.Overlay;
import snakefx.engine.state.OverlayType;
import snakefx.engine.state.OverlayType.Anchor;
import snakefx.engine.state.Rng;
import snakefx.engine.state.SnakeView;
import snakefx.engine.twist.Twist;

/** Each room has boulders. A coil crushes one into an apple, and its splinters catch the creatures in line. */
final class Crusher implements Twist {
    private static final ItemType BOULDER = ItemType.wall("boulder").withGlyph(Glyph.bold("OO", Glyph.Colour.INHERIT));
    private static final OverlayType RING = OverlayType.on(Anchor.FLOOR, "ring").withAdvice(ItemType.Advice.ENCIRCLE);
    static final Perk PERK = Perk.of("crusher", 304, Family.COIL, Crusher::new)
            .with(twist -> twist.withItems(BOULDER))
            .showing(RING, Shots.STREAK);

    private static final int BOULDERS = 2;

    private final PerkContext perk;
    private final Rng rng;
    private final Shots shots;

    private Crusher(PerkContext perk) {
        this.perk = perk;
        rng = perk.context().random("crusher");
        shots = new Shots(perk);
    }

    @Override
    public void setUp() {
        for (int i = 0; i < BOULDERS; i++) {
            perk.scatter(BOULDER, rng, any -> true);
        }
    }

    @Override
    public void settle(List<SnakeView> moved) {
        for (Cell boulder : perk.game().cellsOf(BOULDER)) {
            if (Direction.ALL.stream()
                    .allMatch(way -> perk.game().hasBody(perk.board().beyond(boulder, way)))) {
                perk.context().discard(boulder);
                perk.context().layApple(boulder);
                perk.fire(boulder);
                perk.coil().catchIn(List.of(boulder), perk.snake());
                Direction.ALL.forEach(way -> shots.shoot(boulder, way));
            }
        }
    }

    @Override
    public Stream<Overlay> overlays() {
        return Stream.concat(
                shots.overlays(), perk.game().cellsOf(BOULDER).stream().map(cell -> new Overlay(RING, cell)));
    }
}
