package snakefx.content.creature;

import java.util.List;
import snakefx.common.Range;
import snakefx.engine.grid.Cell;
import snakefx.engine.grid.GridSearch;
import snakefx.engine.state.EventType;
import snakefx.engine.state.GameView;
import snakefx.engine.state.Glyph.Colour;
import snakefx.engine.state.ItemType;

/**
 * Hops over anything to a marked cell, and eats an apple there. It hops early from a near head, unless it has just
 * landed.
 */
final class Frog {
    private static final ItemType BODY = Species.body("frog", 'f', Colour.GREEN);
    private static final EventType HOPPED = new EventType("frog-hopped");
    private static final Pose ON_THE_GROUND = Pose.of(BODY).open().coilable();
    private static final Pose SITTING = ON_THE_GROUND.then(Frog::aim);
    private static final Pose CROUCHING =
            ON_THE_GROUND.marking(Signs.LANDING).watching(Frog::watch).then(Frog::hop);
    static final Species SPECIES = new Species(204, BODY, SITTING, twist -> twist.withEvents(HOPPED));

    private static final int SITTING_STEPS = 5;
    private static final int CROUCHING_STEPS = 12;
    private static final int STARTLED_WITHIN = 2;
    private static final Range HOP = new Range(5, 7);

    private Frog() {}

    private static Creature aim(Creature frog, Habitat habitat) {
        if (habitat.prey(frog).isEmpty()) {
            return frog;
        }
        GameView game = habitat.terrain.game();
        List<Cell> landings = game.board().within(HOP.max(), List.of(frog.cell())).stream()
                .filter(cell -> HOP.contains(cell.distanceTo(frog.cell()))
                        && habitat.terrain.isPassable(cell)
                        && habitat.stepsToHeads(cell) != GridSearch.NEVER)
                .toList();
        List<Cell> apples =
                landings.stream().filter(cell -> game.has(ItemType.APPLE, cell)).toList();
        return landings.isEmpty() ? frog : aimAt(frog, habitat.rng.pick(apples.isEmpty() ? landings : apples));
    }

    private static Creature aimAt(Creature frog, Cell landing) {
        return frog.turned(Terrain.towards(frog.cell(), landing))
                .announce(CROUCHING, List.of(landing), CROUCHING_STEPS);
    }

    private static Creature watch(Creature frog, Habitat habitat) {
        return habitat.distanceToHeads(frog.cell()) <= STARTLED_WITHIN ? frog.waiting(0) : frog;
    }

    private static Creature hop(Creature frog, Habitat habitat) {
        if (!habitat.terrain.isPassable(frog.marked().get(0))) {
            return frog.become(SITTING, 0);
        }
        habitat.emit(HOPPED, frog.cell());
        return frog.advanced(0).become(SITTING, SITTING_STEPS);
    }
}
