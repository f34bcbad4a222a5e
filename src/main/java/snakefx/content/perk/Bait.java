package snakefx.content.perk;

import java.util.List;
import snakefx.content.creature.Wildlife;
import snakefx.engine.grid.Cell;
import snakefx.engine.twist.Twist;

/** Creatures near an apple forget the snake, and stagger towards the apple. */
record Bait(PerkContext perk) implements Twist {

    static final Perk PERK = Perk.of("bait", 334, Family.TRICK, Bait::new);

    private static final int REACH = 5;
    private static final int STEPS_PER_MOVE = 3;

    @Override
    public void afterStep() {
        for (Cell apple :
                perk.game().steps() % STEPS_PER_MOVE == 1 ? perk.game().apples() : List.<Cell>of()) {
            perk.daze(perk.within(REACH, apple));
            perk.context().twists(Wildlife.class).forEach(species -> species.lure(perk.within(REACH, apple), apple));
        }
    }
}
