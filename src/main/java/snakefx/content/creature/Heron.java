package snakefx.content.creature;

import java.util.List;
import java.util.stream.Stream;
import snakefx.content.twist.Coil;
import snakefx.engine.grid.Cell;
import snakefx.engine.grid.Direction;
import snakefx.engine.state.EventType;
import snakefx.engine.state.Glyph;
import snakefx.engine.state.Glyph.Colour;
import snakefx.engine.state.ItemType;
import snakefx.engine.state.Overlay;
import snakefx.engine.state.OverlayType;
import snakefx.engine.state.OverlayType.Anchor;

/**
 * Stabs along a marked line across a head's way, and cuts any body there. Its beak then sticks in the mud, and a coil
 * hurts it. From the second phase on it stabs twice before it sticks. In the third each stab is a cross.
 */
final class Heron {
    private static final ItemType BODY = Species.body("heron", 'H', Colour.CYAN);
    private static final ItemType STUCK_BODY = Species.part("stuck-heron", BODY);
    private static final OverlayType SHADOW =
            OverlayType.on(Anchor.FLOOR, "heron-shadow").withGlyph(Glyph.bold("H!", Colour.RED));
    private static final EventType STABBED = new EventType("heron-stabbed", EventType.Force.HEAVY);
    private static final Pose ENTERING = Boss.entrance(Pose.of(BODY), Heron::takeOff);
    private static final Pose FLYING = Pose.hidden().then(Heron::aim);
    private static final Pose STABBING = Pose.hidden()
            .threatening()
            .showing(heron -> Stream.of(new Overlay(SHADOW, heron.cell())))
            .then(Heron::stab);
    private static final Pose STUCK =
            Pose.of(STUCK_BODY).coilable().dazed().showing(Signs::ring).then(Heron::takeOff);
    static final Species SPECIES = new Species(
            212,
            BODY,
            ENTERING,
            new Boss(BODY, 9, Heron::takeOff),
            twist -> twist.withItems(STUCK_BODY)
                    .withOverlays(List.of(SHADOW))
                    .withEvents(STABBED, Crab.SNIPPED)
                    .needing(Coil.TYPE));

    private static final int FLYING_STEPS = 16;
    private static final int BETWEEN_STABS = 5;
    private static final int WARNING_STEPS = 7;
    private static final int STUCK_STEPS = 32;
    private static final int AHEAD = 5;
    private static final int ARM = 5;

    private Heron() {}

    private static Creature takeOff(Creature heron, Habitat habitat) {
        return heron.counting(0).become(FLYING, FLYING_STEPS);
    }

    /** The line is laid where no body lies yet, so a snake that turns away in time loses nothing. */
    private static Creature aim(Creature heron, Habitat habitat) {
        return habitat.prey(heron)
                .flatMap(prey -> habitat.terrain.line(prey.head(), prey.heading(), AHEAD).stream()
                        .skip(AHEAD - 1)
                        .filter(habitat.terrain::isInTheOpen)
                        .findFirst()
                        .or(() -> habitat.spot(AHEAD, AHEAD + 2, habitat.terrain::isInTheOpen))
                        .map(centre -> {
                            Direction across =
                                    Terrain.towards(prey.head(), centre).clockwise();
                            Stream<Cell> arms = Direction.ALL.stream()
                                    .filter(way -> habitat.phase() == 2 || way == across || way == across.opposite())
                                    .flatMap(way -> habitat.terrain.line(centre, way, ARM).stream()
                                            .takeWhile(cell -> habitat.distanceToHeads(cell) > 2
                                                    && habitat.terrain.isPassable(cell)));
                            return heron.at(centre)
                                    .turned(across.clockwise())
                                    .announce(
                                            STABBING,
                                            Stream.concat(Stream.of(centre), arms)
                                                    .toList(),
                                            WARNING_STEPS);
                        }))
                .orElse(heron);
    }

    private static Creature stab(Creature heron, Habitat habitat) {
        habitat.emit(STABBED, heron.cell());
        habitat.strike(heron.marked());
        if (habitat.cut(heron.marked())) {
            habitat.emit(Crab.SNIPPED, heron.cell());
        }
        boolean sticks = heron.count() >= Math.min(1, habitat.phase()) && habitat.terrain.isPassable(heron.cell());
        return sticks ? heron.become(STUCK, STUCK_STEPS) : heron.counting(1).become(FLYING, BETWEEN_STABS);
    }
}
