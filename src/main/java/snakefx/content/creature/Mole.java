package snakefx.content.creature;

import java.util.List;
import snakefx.engine.state.EventType;
import snakefx.engine.state.Glyph.Colour;
import snakefx.engine.state.ItemType;

/** Comes up on a marked cell for a short while, and leaves a molehill if it is not bitten. */
final class Mole {
    private static final ItemType BODY = Species.body("mole", 'l', Colour.BLUE);
    static final EventType DUG = new EventType("mole-dug");
    private static final Pose ABOVE = Pose.of(BODY).open().coilable();
    private static final Pose DOZING = ABOVE.then(Mole::wake);
    private static final Pose BELOW = Pose.hidden().then(Mole::dig);
    private static final Pose RISING = Pose.hidden().marking(Signs.LANDING).then(Mole::comeUp);
    private static final Pose UP = ABOVE.then(Mole::sink);
    static final Species SPECIES = new Species(
            203, BODY, DOZING, twist -> twist.withItems(Molehill.HILL).withEvents(DUG));

    private static final int BELOW_STEPS = 8;
    private static final int RISING_STEPS = 4;
    private static final int UP_STEPS = 14;
    private static final int NEAREST = 9;
    private static final int FARTHEST = 15;

    private Mole() {}

    private static Creature wake(Creature mole, Habitat habitat) {
        return habitat.prey(mole).isPresent() ? mole.become(BELOW, BELOW_STEPS) : mole;
    }

    /** With no head in sight it comes up where it is, and dozes there. */
    private static Creature dig(Creature mole, Habitat habitat) {
        if (habitat.prey(mole).isEmpty()) {
            return habitat.terrain.game().board().squareRound(mole.cell()).stream()
                    .filter(cell -> cell.distanceTo(mole.cell()) <= 1 && habitat.terrain.isEmpty(cell))
                    .findFirst()
                    .map(cell -> mole.at(cell).become(DOZING, 0))
                    .orElse(mole);
        }
        return habitat.spot(NEAREST, FARTHEST, any -> true)
                .map(cell -> mole.at(cell).announce(RISING, List.of(cell), RISING_STEPS))
                .orElse(mole);
    }

    private static Creature comeUp(Creature mole, Habitat habitat) {
        if (!habitat.terrain.isPassable(mole.cell())) {
            return mole.become(BELOW, 0);
        }
        habitat.emit(DUG, mole.cell());
        return mole.become(UP, UP_STEPS);
    }

    private static Creature sink(Creature mole, Habitat habitat) {
        Molehill.leave(mole.cell(), habitat);
        return mole.become(BELOW, BELOW_STEPS);
    }
}
