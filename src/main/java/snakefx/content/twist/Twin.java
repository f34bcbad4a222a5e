package snakefx.content.twist;

import java.util.stream.Stream;
import snakefx.engine.Twist;
import snakefx.engine.TwistContext;
import snakefx.engine.state.Item;
import snakefx.engine.state.Overlay;

/** After each apple, head and tail change places. */
record Twin(TwistContext context) implements Twist {
    private static final int TIME_TO_LOOK_ROUND = 3;

    @Override
    public void onItemTaken(int snake, Item thing) {
        if (thing.kind() == Item.Kind.APPLE) {
            context.turnRound(snake);
            context.slowNextStep(TIME_TO_LOOK_ROUND);
        }
    }

    @Override
    public Stream<Overlay> overlays() {
        return context.game().living().map(snake -> new Overlay(Overlay.Kind.SLEEPING_HEAD, snake.tail()));
    }
}
