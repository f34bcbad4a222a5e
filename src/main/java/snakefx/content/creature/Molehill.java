package snakefx.content.creature;

import java.util.List;
import snakefx.engine.grid.Cell;
import snakefx.engine.grid.Direction;
import snakefx.engine.state.Glyph;
import snakefx.engine.state.Glyph.Colour;
import snakefx.engine.state.Hazard;
import snakefx.engine.state.ItemType;

/** What a mole leaves behind. It is announced, hurts a head as a wall does, and is cleared by a coil. */
final class Molehill {
    static final ItemType HILL = ItemType.pickup("molehill")
            .withHazard(Hazard.WALL)
            .listedAs("molehill")
            .withMark('A')
            .withGlyph(Glyph.bold("/A", Colour.YELLOW));

    private static final Pose STANDING = Pose.of(HILL).coilable();
    private static final Pose RISING = Pose.hidden().threatening().then(Molehill::rise);
    private static final int STEPS = 5;

    private Molehill() {}

    /** Lets a hill rise on a cell. It needs open floor all round, so that hills never shut a way. */
    static void leave(Cell cell, Habitat habitat) {
        if (habitat.terrain.isInTheOpen(cell)) {
            habitat.add(Creature.of(RISING, cell, Direction.RIGHT).announce(RISING, List.of(cell), STEPS));
        }
    }

    private static Creature rise(Creature hill, Habitat habitat) {
        return habitat.terrain.isEmpty(hill.cell())
                        && habitat.terrain.isInTheOpen(hill.cell())
                        && !habitat.liesOnARing(hill.cell())
                ? hill.become(STANDING, 0)
                : hill.gone();
    }
}
