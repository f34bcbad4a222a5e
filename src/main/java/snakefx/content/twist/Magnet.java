package snakefx.content.twist;

import java.util.List;
import java.util.stream.Stream;
import snakefx.engine.grid.Board;
import snakefx.engine.grid.Cell;
import snakefx.engine.grid.Direction;
import snakefx.engine.state.EventType;
import snakefx.engine.state.GameView;
import snakefx.engine.state.Glyph;
import snakefx.engine.state.Item;
import snakefx.engine.state.Overlay;
import snakefx.engine.state.OverlayType;
import snakefx.engine.state.OverlayType.Anchor;
import snakefx.engine.state.SnakeView;
import snakefx.engine.twist.Twist;
import snakefx.engine.twist.TwistContext;
import snakefx.engine.twist.TwistType;

/** A head pulls the apples near it towards the cell ahead of it. */
public record Magnet(TwistContext context) implements Twist {
    static final OverlayType WORN = OverlayType.on(Anchor.HEAD, "worn-magnet").withGlyph(Glyph.plain(" U"));
    public static final EventType PULL = new EventType("magnet-pull");
    public static final TwistType TYPE = new TwistType("magnet", 19, Magnet::new)
            .withOverlays(List.of(WORN))
            .withEvents(PULL)
            .conflictingWith(Keys.TYPE, "chest-pulled")
            .conflictingWith(Thorns.TYPE, "thorns-pulled");

    private static final int REACH = 3;

    /** The tag of an apple that has been pulled before. Only the first pull makes a sound. */
    private static final String PULLED = "pulled";

    @Override
    public void afterStep() {
        GameView game = context.game();
        for (Cell apple : game.steps() == 0 ? List.<Cell>of() : game.apples()) {
            List<SnakeView> pulling = game.living()
                    .filter(snake -> game.board().distance(apple, ahead(snake)) <= REACH)
                    .toList();
            // An apple beside the head stays. If it moved on, it would dodge every turn towards it for ever.
            if (pulling.size() == 1
                    && game.board().distance(apple, pulling.get(0).head()) > 1) {
                pull(game.itemAt(apple).orElseThrow(), pulling.get(0));
            }
        }
    }

    @Override
    public Stream<Overlay> overlays() {
        return context.game().living().map(snake -> new Overlay(WORN, snake.head()));
    }

    private void pull(Item apple, SnakeView snake) {
        Board board = context.game().board();
        Direction along = snake.heading();
        Stream.of(along.clockwise(), along.counterclockwise(), along.opposite(), along)
                .map(way -> board.beyond(apple.cell(), way))
                .filter(cell -> board.distance(cell, ahead(snake)) < board.distance(apple.cell(), ahead(snake)))
                .filter(context::isFree)
                .findFirst()
                .ifPresent(cell -> {
                    context.move(apple.cell(), apple.movedTo(cell).withTag(PULLED, 1));
                    if (apple.tag(PULLED) == 0) {
                        context.emit(PULL, apple.cell());
                    }
                });
    }

    private Cell ahead(SnakeView snake) {
        return context.game().board().beyond(snake.head(), snake.heading());
    }
}
