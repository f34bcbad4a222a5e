package snakefx.content.twist;

import java.util.stream.Stream;
import snakefx.engine.Twist;
import snakefx.engine.TwistContext;
import snakefx.engine.grid.Cell;
import snakefx.engine.grid.Direction;
import snakefx.engine.grid.Edges;
import snakefx.engine.state.GameView;
import snakefx.engine.state.Item;
import snakefx.engine.state.Overlay;
import snakefx.engine.state.SnakeView;

/** Nothing kills: edges wrap, the head passes over bodies, and it waits at a wall. */
record Peaceful(TwistContext context) implements Twist {
    @Override
    public Edges edges(Edges edges) {
        return Edges.WRAP;
    }

    @Override
    public boolean crossable(Cell cell) {
        return true;
    }

    @Override
    public boolean blocksEntry(Cell cell) {
        return context.game().hasWall(cell);
    }

    /** In a dead end of the level the snake would wait for ever, so there it turns round. */
    @Override
    public void afterStep() {
        GameView game = context.game();
        SnakeView snake = game.player();
        Direction ahead = snake.heading();
        if (snake.motion() == SnakeView.Motion.NONE
                && Stream.of(ahead, ahead.clockwise(), ahead.counterclockwise())
                        .allMatch(way -> game.board()
                                .nextFloor(snake.head(), way)
                                .filter(cell -> !game.has(Item.Kind.BLOCK, cell))
                                .isEmpty())) {
            context.turnRound(0);
        }
    }

    @Override
    public Stream<Overlay> overlays() {
        return Stream.of(new Overlay(Overlay.Kind.HALO, context.game().player().head()));
    }
}
