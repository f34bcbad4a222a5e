package snakefx.content.creature;

import java.util.List;
import java.util.function.Function;
import snakefx.content.twist.Shed;
import snakefx.engine.grid.Cell;
import snakefx.engine.grid.Direction;
import snakefx.engine.state.EventType;
import snakefx.engine.state.Glyph.Colour;
import snakefx.engine.state.ItemType;

/** Marks its row, scuttles along it, and cuts any body there. Its claws guard its sides. */
final class Crab {
    private static final ItemType BODY = Species.body("crab", 'c', Colour.RED);
    static final EventType SNIPPED = new EventType("body-cut");
    private static final Pose STANDING =
            Pose.of(BODY).coilable().openTo((crab, bite) -> bite.entered().dx() == 0);
    private static final Pose RESTING = STANDING.then(Crab::aim);
    private static final Pose SCUTTLING = STANDING.threatening().then(Crab::scuttle);
    static final Species SPECIES =
            new Species(205, BODY, RESTING, twist -> twist.withEvents(SNIPPED).needing(Shed.TYPE));

    private static final int RESTING_STEPS = 12;
    private static final int WARNING_STEPS = 7;
    private static final int LONGEST_RUN = 12;

    private Crab() {}

    /** It runs to the side where it has more room. */
    private static Creature aim(Creature crab, Habitat habitat) {
        if (habitat.prey(crab).isEmpty()) {
            return crab;
        }
        Function<Direction, List<Cell>> run = way -> habitat.terrain.line(crab.cell(), way, LONGEST_RUN);
        Direction way =
                run.apply(Direction.LEFT).size() > run.apply(Direction.RIGHT).size() ? Direction.LEFT : Direction.RIGHT;
        return crab.turned(way).announce(SCUTTLING, run.apply(way), WARNING_STEPS);
    }

    private static Creature scuttle(Creature crab, Habitat habitat) {
        List<Cell> next = crab.marked().stream().limit(1).toList();
        if (!habitat.strike(next) && habitat.cut(next)) {
            habitat.emit(SNIPPED, next.get(0));
        }
        return next.isEmpty() || !habitat.terrain.isPassable(next.get(0))
                ? crab.become(RESTING, RESTING_STEPS)
                : crab.advanced(1);
    }
}
