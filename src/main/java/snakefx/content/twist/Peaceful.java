package snakefx.content.twist;

import java.util.List;
import java.util.stream.Stream;
import snakefx.engine.grid.Cell;
import snakefx.engine.grid.Direction;
import snakefx.engine.grid.Edges;
import snakefx.engine.state.Glyph;
import snakefx.engine.state.Glyph.Colour;
import snakefx.engine.state.ItemType;
import snakefx.engine.state.Overlay;
import snakefx.engine.state.OverlayType;
import snakefx.engine.state.OverlayType.Anchor;
import snakefx.engine.state.SnakeView;
import snakefx.engine.twist.Twist;
import snakefx.engine.twist.TwistContext;
import snakefx.engine.twist.TwistType;

/** Nothing kills: the edges wrap, the head passes over bodies, and it waits in front of an obstacle. */
record Peaceful(TwistContext context) implements Twist {
    static final OverlayType HALO = OverlayType.on(Anchor.HEAD, "halo").withGlyph(Glyph.bold(" o", Colour.YELLOW));
    static final TwistType TYPE = new TwistType("peaceful", 9, Peaceful::new)
            .withOverlays(List.of(HALO))
            .forOnePlayer("no-loser");

    @Override
    public Edges edges(Edges edges) {
        return Edges.WRAP;
    }

    @Override
    public boolean isCrossable(Cell cell) {
        return true;
    }

    @Override
    public boolean blocksEntry(SnakeView snake, Cell cell, Direction heading) {
        return context.game().obstacleAt(snake, cell, heading).isPresent();
    }

    /** In a dead end the snake would wait for ever, so there it turns round. */
    @Override
    public void afterStep() {
        SnakeView snake = context.game().player();
        Direction ahead = snake.heading();
        if (snake.motion() == SnakeView.Motion.NONE
                && Stream.of(ahead, ahead.clockwise(), ahead.counterclockwise())
                        .allMatch(heading -> staysBlocked(snake, heading))) {
            context.reverse(snake);
        }
    }

    @Override
    public Stream<Overlay> overlays() {
        return Stream.of(new Overlay(HALO, context.game().player().head()));
    }

    private boolean staysBlocked(SnakeView snake, Direction heading) {
        Cell cell = context.game().board().beyond(snake.head(), heading);
        boolean goesAway = context.game()
                .itemAt(cell)
                .filter(item -> item.type().contact() == ItemType.Contact.BLOCK)
                .isPresent();
        return blocksEntry(snake, cell, heading) && !goesAway;
    }
}
