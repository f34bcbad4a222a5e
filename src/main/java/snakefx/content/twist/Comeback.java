package snakefx.content.twist;

import snakefx.engine.state.EventType;
import snakefx.engine.state.GameView;
import snakefx.engine.state.Rng;
import snakefx.engine.state.SnakeView;
import snakefx.engine.twist.Twist;
import snakefx.engine.twist.TwistContext;
import snakefx.engine.twist.TwistSpec;
import snakefx.engine.twist.TwistType;

/** Brings its owner, a level's rival, back after a death. It works as a twist does, but a goal brings it. */
public final class Comeback implements Twist {
    static final EventType BACK = new EventType("rival-back");
    public static final TwistType TYPE = new TwistType("comeback", 101, Comeback::new).withEvents(BACK);

    private static final int STEPS_AWAY = 20;

    private final TwistContext context;
    private final Rng rng;
    private final int owner;

    private Comeback(TwistContext context, TwistSpec spec) {
        owner = spec.owner().orElseThrow();
        this.context = context;
        rng = context.random("comeback");
    }

    /** A rival that finds no room waits until there is some. */
    @Override
    public void afterStep() {
        GameView game = context.game();
        SnakeView rival = game.snakes().get(owner);
        if (!rival.alive() && game.steps() - rival.diedAt() >= STEPS_AWAY) {
            ReturnPlace.draw(context, rng, 0).ifPresent(body -> {
                context.revive(rival, body);
                context.emit(BACK, rival.head());
            });
        }
    }
}
