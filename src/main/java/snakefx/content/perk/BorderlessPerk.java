package snakefx.content.perk;

import java.util.List;
import snakefx.content.twist.Borderless;
import snakefx.engine.grid.Cell;
import snakefx.engine.state.SnakeView;
import snakefx.engine.twist.Twist;

/** The edges wrap, as under the twist with that rule. */
record BorderlessPerk(PerkContext perk) implements Twist {

    static final Perk PERK =
            Perk.of("borderless", 329, Family.TRICK, BorderlessPerk::new).bringing(Borderless.TYPE);

    @Override
    public void settle(List<SnakeView> moved) {
        Cell head = perk.snake().head();
        if (!moved.isEmpty()
                && !perk.board().size().contains(head.towards(perk.snake().heading(), -1))) {
            perk.fire(head);
        }
    }
}
