package snakefx.content.twist;

import java.util.List;
import java.util.stream.Stream;
import snakefx.engine.grid.Cell;
import snakefx.engine.state.Glyph;
import snakefx.engine.state.Overlay;
import snakefx.engine.state.OverlayType;
import snakefx.engine.state.OverlayType.Anchor;
import snakefx.engine.state.Segment;
import snakefx.engine.twist.Twist;
import snakefx.engine.twist.TwistContext;
import snakefx.engine.twist.TwistType;

/** Bodies have a hole on every other cell, where a head may cross them. */
public record Cheese(TwistContext context) implements Twist {
    static final OverlayType HOLE = OverlayType.on(Anchor.BODY, "hole").withGlyph(Glyph.plain("::"));
    public static final TwistType TYPE = new TwistType("cheese", 3, Cheese::new)
            .withOverlays(List.of(HOLE))
            .withTraits(TwistType.Trait.SUITS_PUZZLES);

    @Override
    public boolean isCrossable(Cell cell) {
        return (cell.x() + cell.y()) % 2 == 1;
    }

    @Override
    public Stream<Overlay> overlays() {
        return context.game()
                .living()
                .flatMap(snake -> snake.segments().stream().skip(1))
                .map(Segment::cell)
                .filter(this::isCrossable)
                .map(cell -> new Overlay(HOLE, cell));
    }
}
