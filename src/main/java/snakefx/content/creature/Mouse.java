package snakefx.content.creature;

import java.util.function.ToIntFunction;
import snakefx.engine.grid.Cell;
import snakefx.engine.grid.Direction;
import snakefx.engine.state.EventType;
import snakefx.engine.state.Glyph.Colour;
import snakefx.engine.state.ItemType;

/** A harmless creature that runs from a near head, at half its speed. */
final class Mouse {
    private static final ItemType BODY = Species.body("mouse", 'u', Colour.MAGENTA);
    private static final EventType SQUEAKED = new EventType("mouse-squeaked");
    private static final Pose STROLLING =
            Pose.of(BODY).open().coilable().watching(Mouse::watch).then(Mouse::stroll);
    private static final Pose FLEEING = Pose.of(BODY).open().coilable().then(Mouse::flee);
    static final Species SPECIES = new Species(200, BODY, STROLLING, twist -> twist.withEvents(SQUEAKED));

    private static final int AFRAID_WITHIN = 5;
    private static final int STROLL_STEPS = 6;
    private static final int FLIGHT_STEPS = 2;

    private Mouse() {}

    private static Creature watch(Creature mouse, Habitat habitat) {
        if (!isAfraid(mouse, habitat)) {
            return mouse;
        }
        habitat.emit(SQUEAKED, mouse.cell());
        return mouse.become(FLEEING, 0);
    }

    private static Creature stroll(Creature mouse, Habitat habitat) {
        return step(mouse, habitat.rng.pick(Direction.ALL), habitat).waiting(STROLL_STEPS);
    }

    private static Creature flee(Creature mouse, Habitat habitat) {
        if (!isAfraid(mouse, habitat)) {
            return mouse.become(STROLLING, STROLL_STEPS);
        }
        ToIntFunction<Direction> distance = way -> habitat.distanceToHeads(habitat.terrain.beside(mouse.cell(), way));
        return Terrain.waysFrom(mouse.facing()).stream()
                .filter(way -> habitat.terrain.isEmpty(habitat.terrain.beside(mouse.cell(), way)))
                .filter(way -> distance.applyAsInt(way) > habitat.distanceToHeads(mouse.cell()))
                .findFirst()
                .map(way -> step(mouse, way, habitat))
                .orElse(mouse)
                .waiting(FLIGHT_STEPS);
    }

    private static Creature step(Creature mouse, Direction way, Habitat habitat) {
        Cell next = habitat.terrain.beside(mouse.cell(), way);
        return habitat.terrain.isEmpty(next) ? mouse.at(next).turned(way) : mouse;
    }

    private static boolean isAfraid(Creature mouse, Habitat habitat) {
        return habitat.distanceToHeads(mouse.cell()) <= AFRAID_WITHIN;
    }
}
