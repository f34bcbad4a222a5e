package snakefx.content.perk;

import java.util.Optional;
import snakefx.content.twist.Dash;
import snakefx.engine.state.GameEvent;
import snakefx.engine.state.Habit;
import snakefx.engine.twist.Twist;

/** The world slows down while the snake dashes, so that the snake seems to keep its usual pace. */
record Calm(PerkContext perk) implements Twist {

    static final Perk PERK = Perk.of("calm", 321, Family.DASH, Calm::new);

    private static final int SLOWDOWN = 2;

    @Override
    public void onEvent(GameEvent event) {
        if (event instanceof GameEvent.TwistEvent it && it.type().equals(Dash.STARTED)) {
            perk.fire(perk.snake().head());
        }
    }

    @Override
    public void afterStep() {
        if (perk.dash().hasDashed(perk.snake())) {
            perk.context().slowNextStep(SLOWDOWN);
        }
    }

    @Override
    public Optional<Habit> habit() {
        return Optional.of(Habit.DASH);
    }
}
