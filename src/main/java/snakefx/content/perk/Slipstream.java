package snakefx.content.perk;

import java.util.Optional;
import snakefx.engine.state.GameEvent;
import snakefx.engine.state.Habit;
import snakefx.engine.twist.Twist;

/** An apple in a dash counts twice. */
record Slipstream(PerkContext perk) implements Twist {

    static final Perk PERK = Perk.of("slipstream", 320, Family.DASH, Slipstream::new);

    @Override
    public void onEvent(GameEvent event) {
        if (event instanceof GameEvent.AppleEaten && perk.dash().hasDashed(perk.snake())) {
            perk.countTwice();
        }
    }

    @Override
    public Optional<Habit> habit() {
        return Optional.of(Habit.DASH);
    }
}
