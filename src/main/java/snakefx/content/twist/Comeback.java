package snakefx.content.twist;

import java.util.Optional;
import java.util.stream.IntStream;
import snakefx.engine.grid.Cell;
import snakefx.engine.grid.Direction;
import snakefx.engine.state.EventType;
import snakefx.engine.state.GameView;
import snakefx.engine.state.Rng;
import snakefx.engine.state.SnakeView;
import snakefx.engine.state.Start;
import snakefx.engine.twist.Twist;
import snakefx.engine.twist.TwistContext;
import snakefx.engine.twist.TwistType;

/** Brings a level's rival back after it has died. It works as a twist does, but a goal brings it. */
public final class Comeback implements Twist {
    static final EventType BACK = new EventType("rival-back");
    public static final TwistType TYPE = new TwistType("comeback", 101, Comeback::new).withEvents(BACK);

    private static final int STEPS_AWAY = 20;
    private static final int LENGTH = 3;
    private static final int CLEAR_AHEAD = 2;
    private static final int CLEAR_OF_HEADS = 3;

    private final TwistContext context;
    private final Rng rng;

    private Comeback(TwistContext context) {
        this.context = context;
        rng = context.random("comeback");
    }

    /** A rival that finds no room waits until there is some. */
    @Override
    public void afterStep() {
        GameView game = context.game();
        SnakeView rival = game.snakes().get(1);
        if (!rival.alive() && game.steps() - rival.diedAt() >= STEPS_AWAY) {
            context.drawFree(rng, head -> headingAt(head).isPresent()).ifPresent(head -> {
                context.revive(
                        rival,
                        Start.straight(head, headingAt(head).orElseThrow(), LENGTH)
                                .body());
                context.emit(BACK, head);
            });
        }
    }

    private Optional<Direction> headingAt(Cell head) {
        return Direction.ALL.stream()
                .filter(way -> IntStream.rangeClosed(1 - LENGTH, CLEAR_AHEAD)
                        .mapToObj(distance -> head.towards(way, distance))
                        .allMatch(cell -> context.isFree(cell) && context.distanceToHeads(cell) > CLEAR_OF_HEADS))
                .findFirst();
    }
}
