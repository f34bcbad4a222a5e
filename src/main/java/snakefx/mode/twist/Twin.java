package snakefx.mode.twist;

import java.util.stream.Stream;
import snakefx.engine.Arena;
import snakefx.engine.Sign;
import snakefx.engine.Thing;
import snakefx.engine.Twist;

/** After each apple, head and tail change places. */
record Twin(Arena arena) implements Twist {
    private static final int TIME_TO_LOOK_ROUND = 3;

    @Override
    public void took(int snake, Thing thing) {
        if (thing.kind() == Thing.Kind.APPLE) {
            arena.turnRound(snake);
            arena.linger(TIME_TO_LOOK_ROUND);
        }
    }

    @Override
    public Stream<Sign> signs() {
        return arena.game().living().map(snake -> new Sign(Sign.Kind.SLEEPING_HEAD, snake.tail()));
    }
}
