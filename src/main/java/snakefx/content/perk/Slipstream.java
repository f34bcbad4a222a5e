package snakefx.content.perk;

import java.util.Optional;
import snakefx.engine.state.GameEvent;
import snakefx.engine.state.Habit;
import snakefx.engine.twist.Twist;

/** An apple or a bite in a dash gives a cell more. */
record Slipstream(PerkContext perk) implements Twist {

    static final Perk PERK = Perk.of("slipstream", 320, Family.DASH, Slipstream::new);

    @Override
    public void onEvent(GameEvent event) {
        if (PerkContext.isMeal(event) && perk.dash().hasDashed(perk.snake())) {
            perk.grow(1);
        }
    }

    @Override
    public Optional<Habit> habit() {
        return Optional.of(Habit.DASH);
    }
}
