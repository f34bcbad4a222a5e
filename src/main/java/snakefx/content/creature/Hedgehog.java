package snakefx.content.creature;

import snakefx.content.twist.Coil;
import snakefx.engine.grid.Cell;
import snakefx.engine.state.EventType;
import snakefx.engine.state.Glyph.Colour;
import snakefx.engine.state.ItemType;
import snakefx.engine.state.ItemType.Advice;

/** Walks straight on and turns at an obstacle. It rolls up while a head is near, and only a coil catches it. */
final class Hedgehog {
    private static final ItemType BODY =
            Species.body("hedgehog", 'h', Colour.YELLOW).withAdvice(Advice.ENCIRCLE);
    private static final ItemType BALL = Species.part("rolled-hedgehog", BODY);
    private static final EventType CURLED = new EventType("hedgehog-rolled");
    private static final Pose WALKING =
            Pose.of(BODY).coilable().watching(Hedgehog::watch).then(Hedgehog::walk);
    private static final Pose ROLLED_UP =
            Pose.of(BALL).coilable().showing(Signs::ring).then(Hedgehog::unroll);
    static final Species SPECIES = new Species(
            201,
            BODY,
            WALKING,
            twist -> twist.withItems(BALL).withEvents(CURLED).needing(Coil.TYPE));

    private static final int ROLLS_WITHIN = 4;
    private static final int WALK_STEPS = 4;

    private Hedgehog() {}

    private static Creature watch(Creature hedgehog, Habitat habitat) {
        if (habitat.distanceToHeads(hedgehog.cell()) > ROLLS_WITHIN) {
            return hedgehog;
        }
        habitat.emit(CURLED, hedgehog.cell());
        return hedgehog.become(ROLLED_UP, 0);
    }

    private static Creature unroll(Creature hedgehog, Habitat habitat) {
        return habitat.distanceToHeads(hedgehog.cell()) > ROLLS_WITHIN
                ? hedgehog.become(WALKING, WALK_STEPS)
                : hedgehog;
    }

    private static Creature walk(Creature hedgehog, Habitat habitat) {
        Cell ahead = habitat.terrain.ahead(hedgehog);
        return (habitat.terrain.isEmpty(ahead)
                        ? hedgehog.at(ahead)
                        : hedgehog.turned(hedgehog.facing().clockwise()))
                .waiting(WALK_STEPS);
    }
}
