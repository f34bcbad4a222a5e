package snakefx.content.perk;

import java.util.Optional;
import snakefx.content.twist.Dash;
import snakefx.engine.state.GameEvent;
import snakefx.engine.state.Habit;
import snakefx.engine.twist.Twist;

/** A catch fills the dash. */
record Lasso(PerkContext perk) implements Twist {

    static final Perk PERK = Perk.of("lasso", 305, Family.COIL, Lasso::new).with(twist -> twist.needing(Dash.TYPE));

    @Override
    public void onEvent(GameEvent event) {
        if (event instanceof GameEvent.Caught && perk.dash().refill(perk.snake())) {
            perk.fire(perk.snake().head());
        }
    }

    @Override
    public Optional<Habit> habit() {
        return Optional.of(Habit.DASH);
    }
}
