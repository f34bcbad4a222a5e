package snakefx.content.perk;

import java.util.List;
import java.util.Optional;
import snakefx.engine.grid.Cell;
import snakefx.engine.grid.Direction;
import snakefx.engine.state.Habit;
import snakefx.engine.state.SnakeView;
import snakefx.engine.twist.Twist;

/** A coil closes across a gap of one cell. */
record LooseCoil(PerkContext perk) implements Twist {

    static final Perk PERK = Perk.of("loose-coil", 300, Family.COIL, LooseCoil::new);

    @Override
    public void settle(List<SnakeView> moved) {
        Cell head = perk.snake().head();
        for (Direction way : Direction.ALL) {
            Cell gap = perk.board().beyond(head, way);
            for (List<Cell> coil : perk.coil().coilsAcross(gap, perk.snake())) {
                if (perk.coil().catchIn(coil, perk.snake())) {
                    perk.fire(gap);
                }
            }
        }
    }

    @Override
    public Optional<Habit> habit() {
        return Optional.of(Habit.COIL);
    }
}
