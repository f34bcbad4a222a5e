package snakefx.content.perk;

import java.util.List;
import snakefx.content.twist.Cheese;
import snakefx.engine.grid.Cell;
import snakefx.engine.state.SnakeView;
import snakefx.engine.twist.Twist;

/** The snake crosses its own body, as under the twist with that rule. */
record Holes(PerkContext perk) implements Twist {

    static final Perk PERK = Perk.of("holes", 315, Family.SCALE, Holes::new).bringing(Cheese.TYPE);

    @Override
    public void settle(List<SnakeView> moved) {
        Cell head = perk.snake().head();
        if (!moved.isEmpty()
                && perk.snake().segments().stream()
                        .skip(1)
                        .anyMatch(part -> part.cell().equals(head))) {
            perk.fire(head);
        }
    }
}
