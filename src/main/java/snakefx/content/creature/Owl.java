package snakefx.content.creature;

import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import snakefx.engine.grid.Cell;
import snakefx.engine.grid.GridSearch;
import snakefx.engine.state.EventType;
import snakefx.engine.state.Glyph;
import snakefx.engine.state.Glyph.Colour;
import snakefx.engine.state.ItemType;
import snakefx.engine.state.Overlay;
import snakefx.engine.state.OverlayType;
import snakefx.engine.state.OverlayType.Anchor;

/** Its shadow marks nine cells ahead of a head. It strikes there, and then sits on the ground for a while. */
final class Owl {
    private static final ItemType BODY = Species.body("owl", 'q', Colour.YELLOW);
    private static final OverlayType SHADOW =
            OverlayType.on(Anchor.FLOOR, "owl-shadow").withGlyph(Glyph.bold("q!", Colour.RED));
    private static final EventType STRUCK = new EventType("owl-struck");
    private static final Pose SITTING = Pose.of(BODY).open().coilable().then(Owl::takeOff);
    private static final Pose FLYING = Pose.hidden().then(Owl::aim);
    private static final Pose DIVING = Pose.hidden()
            .threatening()
            .showing(owl -> Stream.of(new Overlay(SHADOW, owl.cell())))
            .then(Owl::strike);
    static final Species SPECIES = new Species(
            209, BODY, SITTING, twist -> twist.withOverlays(List.of(SHADOW)).withEvents(STRUCK));

    private static final int FLYING_STEPS = 14;
    private static final int DIVING_STEPS = 6;
    private static final int SITTING_STEPS = 13;

    private Owl() {}

    private static Creature takeOff(Creature owl, Habitat habitat) {
        return habitat.prey(owl).isPresent()
                ? owl.become(FLYING, FLYING_STEPS + habitat.rng.nextInt(FLYING_STEPS))
                : owl;
    }

    /** It aims at where a head that goes straight on will be. With none in sight it comes down where it rose. */
    private static Creature aim(Creature owl, Habitat habitat) {
        Cell centre = habitat.prey(owl)
                .flatMap(prey -> habitat.terrain.line(prey.head(), prey.heading(), DIVING_STEPS - 1).stream()
                        .reduce((nearer, farther) -> farther))
                .filter(cell -> habitat.stepsToHeads(cell) != GridSearch.NEVER)
                .orElse(owl.cell());
        return owl.at(centre)
                .announce(
                        DIVING,
                        habitat.terrain.game().board().squareRound(centre).stream()
                                .filter(habitat.terrain::isFloor)
                                .toList(),
                        DIVING_STEPS);
    }

    private static Creature strike(Creature owl, Habitat habitat) {
        habitat.emit(STRUCK, owl.cell());
        boolean hasHit = habitat.strike(owl.marked());
        return owl.marked().stream()
                .filter(cell -> !hasHit && habitat.terrain.isPassable(cell) && cell.distanceTo(owl.cell()) <= 1)
                .min(Comparator.comparingInt(owl.cell()::distanceTo))
                .map(cell -> owl.at(cell).become(SITTING, SITTING_STEPS))
                .orElse(owl.become(FLYING, FLYING_STEPS));
    }
}
