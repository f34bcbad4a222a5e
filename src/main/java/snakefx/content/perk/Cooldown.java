package snakefx.content.perk;

import snakefx.engine.state.GameView;
import snakefx.engine.twist.Variable;

/** The rest that a perk needs after it has worked. Only a perk's constructor may create one. */
final class Cooldown {
    private final GameView game;
    private final int steps;
    private final Variable<Integer> overAt;

    Cooldown(PerkContext perk, int steps) {
        game = perk.game();
        this.steps = steps;
        overAt = perk.context().variable(0);
    }

    void begin() {
        overAt.set(game.steps() + steps);
    }

    boolean isOver() {
        return game.steps() >= overAt.get();
    }
}
