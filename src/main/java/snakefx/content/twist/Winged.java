package snakefx.content.twist;

import java.util.List;
import java.util.stream.Stream;
import snakefx.engine.grid.Cell;
import snakefx.engine.state.GameView;
import snakefx.engine.state.Glyph;
import snakefx.engine.state.Item;
import snakefx.engine.state.Overlay;
import snakefx.engine.state.OverlayType;
import snakefx.engine.state.OverlayType.Anchor;
import snakefx.engine.state.Rng;
import snakefx.engine.twist.Twist;
import snakefx.engine.twist.TwistContext;
import snakefx.engine.twist.TwistType;
import snakefx.engine.twist.Variable;

/** Apples fly one cell diagonally in every second step, and bounce off whatever is in their way. */
public final class Winged implements Twist {
    static final OverlayType WINGS = OverlayType.on(Anchor.ITEM, "wings").withGlyph(Glyph.plain("><"));
    public static final TwistType TYPE = new TwistType("winged", 5, Winged::new).withOverlays(List.of(WINGS));

    private static final String DX = "flight x";
    private static final String DY = "flight y";

    private record Diagonal(int dx, int dy) {
        Cell from(Cell start) {
            return new Cell(start.x() + dx, start.y() + dy);
        }
    }

    /** Seeded choices depend on this order. */
    private static final List<Diagonal> DIAGONALS =
            List.of(new Diagonal(1, 1), new Diagonal(-1, 1), new Diagonal(-1, -1), new Diagonal(1, -1));

    private final TwistContext context;
    private final GameView game;
    private final Rng rng;
    private final Variable<Boolean> fliesNow;

    private Winged(TwistContext context) {
        this.context = context;
        game = context.game();
        rng = context.random("winged");
        fliesNow = context.variable(true);
    }

    @Override
    public void afterStep() {
        for (Cell cell : game.apples()) {
            Item apple = game.itemAt(cell).orElseThrow();
            if (apple.tag(DX) == 0) {
                context.put(heading(apple, rng.pick(DIAGONALS)));
            } else if (fliesNow.get()) {
                fly(apple);
            }
        }
        fliesNow.set(!fliesNow.get());
    }

    @Override
    public Stream<Overlay> overlays() {
        return game.apples().stream().map(cell -> new Overlay(WINGS, cell));
    }

    /** The apple goes straight on if it can, or else bounces off the side that it met, or else takes any way left. */
    private void fly(Item apple) {
        Cell from = apple.cell();
        int dx = apple.tag(DX);
        int dy = apple.tag(DY);
        int bounceX = context.isFree(new Cell(from.x() + dx, from.y())) ? dx : -dx;
        int bounceY = context.isFree(new Cell(from.x(), from.y() + dy)) ? dy : -dy;
        Stream.of(new Diagonal(bounceX, bounceY), new Diagonal(-dx, -dy), new Diagonal(-dx, dy), new Diagonal(dx, -dy))
                .filter(way -> context.isFree(way.from(from)) && !passesBetweenCorners(from, way.from(from)))
                .findFirst()
                .ifPresent(way -> context.move(from, heading(apple, way).movedTo(way.from(from))));
    }

    /** An apple that flew between two corners would seem to pass through a wall or a body. */
    private boolean passesBetweenCorners(Cell from, Cell to) {
        return !context.isFree(new Cell(to.x(), from.y())) && !context.isFree(new Cell(from.x(), to.y()));
    }

    private static Item heading(Item apple, Diagonal way) {
        return apple.withTag(DX, way.dx()).withTag(DY, way.dy());
    }
}
