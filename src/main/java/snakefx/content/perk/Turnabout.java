package snakefx.content.perk;

import java.util.Optional;
import snakefx.content.twist.Burrows;
import snakefx.engine.state.Habit;
import snakefx.engine.state.SnakeView;
import snakefx.engine.twist.Twist;

/** A crash in a dash swaps head and tail instead, and empties the dash. It acts before any helmet does. */
record Turnabout(PerkContext perk) implements Twist {

    static final Perk PERK = Perk.of("turnabout", 299, Family.DASH, Turnabout::new);

    private static final int MOVES_NEEDED = 4;
    private static final int SLOWDOWN = 4;

    @Override
    public boolean preventsCrash(SnakeView snake) {
        return snake.holdsDashKey() && isReady();
    }

    @Override
    public void onRescued(SnakeView snake) {
        perk.context().reverse(snake);
        perk.dash().empty(snake);
        perk.context().slowNextStep(SLOWDOWN);
        perk.fire(snake.head());
    }

    @Override
    public Optional<Habit> habit() {
        return Optional.of(Habit.REBOUND).filter(any -> isReady());
    }

    private boolean isReady() {
        return perk.dash().movesLeft(perk.snake()) >= MOVES_NEEDED
                && !perk.game().hasGround(Burrows.ENTRANCE, perk.snake().tail());
    }
}
