package snakefx.mode.twist;

import java.util.stream.Stream;
import snakefx.engine.Arena;
import snakefx.engine.Cell;
import snakefx.engine.Direction;
import snakefx.engine.Edges;
import snakefx.engine.GameView;
import snakefx.engine.Sign;
import snakefx.engine.SnakeView;
import snakefx.engine.Thing;
import snakefx.engine.Twist;

/** Nothing kills: edges wrap, the head passes over bodies, and it waits at a wall. */
record Peaceful(Arena arena) implements Twist {
    @Override
    public Edges edges(Edges edges) {
        return Edges.WRAP;
    }

    @Override
    public boolean crossable(Cell cell) {
        return true;
    }

    @Override
    public boolean shuns(Cell cell) {
        return arena.game().hasWall(cell);
    }

    /** In a dead end of the level the snake would wait for ever, so there it turns round. */
    @Override
    public void settle() {
        GameView game = arena.game();
        SnakeView snake = game.player();
        Direction ahead = snake.heading();
        if (snake.motion() == SnakeView.Motion.NONE
                && Stream.of(ahead, ahead.clockwise(), ahead.clockwise().opposite())
                        .allMatch(way -> game.board()
                                .nextFloor(snake.head(), way)
                                .filter(cell -> !game.has(Thing.Kind.BLOCK, cell))
                                .isEmpty())) {
            arena.turnRound(0);
        }
    }

    @Override
    public Stream<Sign> signs() {
        return Stream.of(new Sign(Sign.Kind.HALO, arena.game().player().head()));
    }
}
