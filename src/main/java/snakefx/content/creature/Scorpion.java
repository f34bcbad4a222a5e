package snakefx.content.creature;

import snakefx.engine.state.EventType;
import snakefx.engine.state.Glyph.Colour;
import snakefx.engine.state.ItemType;

/**
 * Creeps towards a head, and stings the cell ahead. It cannot turn while a head is close, so a snake can go round it.
 */
final class Scorpion {
    private static final ItemType BODY = Species.body("scorpion", 's', Colour.MAGENTA);
    private static final EventType STUNG = new EventType("scorpion-stung");
    private static final Pose STANDING = Pose.of(BODY)
            .coilable()
            .openTo((scorpion, bite) -> bite.entered() != scorpion.facing().opposite());
    private static final Pose LOOKING = STANDING.then(Scorpion::aim);
    private static final Pose STINGING = STANDING.threatening().then(Scorpion::sting);
    static final Species SPECIES = new Species(202, BODY, LOOKING, twist -> twist.withEvents(STUNG));

    private static final int TURNS_BEYOND = 3;
    private static final int STING_STEPS = 4;

    private Scorpion() {}

    private static Creature aim(Creature scorpion, Habitat habitat) {
        if (habitat.prey(scorpion).isEmpty()) {
            return scorpion.become(LOOKING, 0);
        }
        Creature turned = habitat.distanceToHeads(scorpion.cell()) <= TURNS_BEYOND
                ? scorpion
                : habitat.extend(scorpion.become(LOOKING, 0), 1, any -> true).stream()
                        .findFirst()
                        .flatMap(next -> habitat.terrain.game().board().directionTo(scorpion.cell(), next))
                        .map(scorpion::turned)
                        .orElse(scorpion);
        return turned.announce(STINGING, habitat.terrain.line(turned.cell(), turned.facing(), 1), STING_STEPS);
    }

    private static Creature sting(Creature scorpion, Habitat habitat) {
        if (!scorpion.marked().isEmpty() && habitat.distanceToHeads(scorpion.cell()) <= TURNS_BEYOND) {
            habitat.emit(STUNG, scorpion.marked().get(0));
        }
        boolean creeps = !habitat.strike(scorpion.marked())
                && !scorpion.marked().isEmpty()
                && habitat.terrain.isPassable(scorpion.marked().get(0));
        return aim(creeps ? scorpion.advanced(0) : scorpion, habitat);
    }
}
