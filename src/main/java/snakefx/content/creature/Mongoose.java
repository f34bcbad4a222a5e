package snakefx.content.creature;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import snakefx.content.twist.Coil;
import snakefx.engine.grid.Cell;
import snakefx.engine.state.EventType;
import snakefx.engine.state.Glyph.Colour;
import snakefx.engine.state.ItemType;
import snakefx.engine.state.OverlayType;
import snakefx.engine.state.OverlayType.Anchor;
import snakefx.engine.state.SnakeView;

/**
 * Hunts a head by the shortest way, and leaps over bodies. In the first phase it pants after each hunt, and a bite
 * hurts it. In the second it pounces, and must be led into a wall. In the third it crouches after a pounce, and only a
 * coil hurts it. Its slash and its pounce cut a body, a hit on it gives no cell, and it lays an apple only for a snake
 * that is too short to coil it. The light fades from phase to phase.
 */
final class Mongoose {
    private static final ItemType BODY =
            Species.body("mongoose", 'M', Colour.YELLOW).worth(1, 0);
    private static final List<OverlayType> VEILS =
            List.of(OverlayType.on(Anchor.FLOOR, "dusk-veil"), OverlayType.on(Anchor.FLOOR, "night-veil"));

    private static final EventType LEAPT = new EventType("mongoose-leapt");
    private static final Pose STANDING = Pose.of(BODY);
    private static final Pose ENTERING = Boss.entrance(STANDING, Mongoose::beginHunt);
    private static final Pose HUNTING = STANDING.threatening().then(Mongoose::hunt);
    private static final Pose POUNCING = STANDING.threatening().then(Mongoose::pounce);
    private static final Pose SLASHING = STANDING.threatening().then(Mongoose::slash);
    private static final Pose DAZED = STANDING.open().dazed().then(Mongoose::leapAway);
    private static final Pose CROUCHING =
            STANDING.coilable().showing(Signs::ring).then(Mongoose::leapAway);
    private static final Pose AWAY = Pose.hidden().then(Mongoose::comeBack);
    private static final Pose LANDING = Pose.hidden().threatening().then(Mongoose::land);
    static final Species SPECIES = new Species(
            214,
            BODY,
            ENTERING,
            new Boss(BODY, 12, Mongoose::leapAway, List.of(0, 0, Population.RING_LENGTH), VEILS),
            twist -> twist.withOverlays(VEILS)
                    .withEvents(LEAPT, Penguin.SLID, Crab.SNIPPED)
                    .needing(Coil.TYPE));

    private static final int PATH = 7;
    private static final int MOVES_IN_A_HUNT = 9;
    private static final int LONGEST_POUNCE = 11;
    private static final int WARNING_STEPS = 4;
    private static final int DAZED_STEPS = 17;
    private static final int CROUCHING_STEPS = 28;
    private static final int REACH = 3;
    private static final int LANDING_STEPS = 2 * REACH + 1;

    private Mongoose() {}

    private static Creature beginHunt(Creature mongoose, Habitat habitat) {
        return planned(mongoose.counting(0).become(HUNTING, 0), habitat);
    }

    private static Creature planned(Creature mongoose, Habitat habitat) {
        return mongoose.announce(HUNTING, habitat.extend(mongoose, PATH, any -> true), 1);
    }

    private static Creature hunt(Creature mongoose, Habitat habitat) {
        if (habitat.strike(mongoose.marked().stream().limit(1).toList())) {
            return leapAway(mongoose, habitat);
        }
        if (mongoose.count() >= MOVES_IN_A_HUNT) {
            Optional<Creature> attack = attack(mongoose, habitat);
            if (attack.isPresent()) {
                return attack.get();
            }
        }
        List<Cell> rest = mongoose.marked().stream()
                .dropWhile(cell -> !habitat.terrain.isPassable(cell))
                .toList();
        if (rest.isEmpty() || mongoose.count() >= 2 * MOVES_IN_A_HUNT) {
            return mongoose.announce(SLASHING, round(mongoose, habitat), WARNING_STEPS);
        }
        return planned(
                mongoose.turned(Terrain.towards(mongoose.cell(), rest.get(0)))
                        .announce(HUNTING, rest, 0)
                        .advanced(0)
                        .counting(mongoose.count() + 1),
                habitat);
    }

    /**
     * A hunt ends in a slash that cuts what lies round it, or from the second phase on in a pounce at a head that is in
     * line.
     */
    private static Optional<Creature> attack(Creature mongoose, Habitat habitat) {
        if (habitat.phase() == 0) {
            return Optional.of(mongoose.announce(SLASHING, round(mongoose, habitat), WARNING_STEPS));
        }
        return habitat.prey(mongoose)
                .map(SnakeView::head)
                .filter(head -> Terrain.areInLine(head, mongoose.cell()))
                .map(head -> Terrain.towards(mongoose.cell(), head))
                .map(way -> mongoose.turned(way)
                        .announce(POUNCING, habitat.terrain.line(mongoose.cell(), way, LONGEST_POUNCE), WARNING_STEPS));
    }

    private static List<Cell> round(Creature mongoose, Habitat habitat) {
        return habitat.terrain.game().board().within(REACH, List.of(mongoose.cell())).stream()
                .filter(habitat.terrain::isFloor)
                .toList();
    }

    private static Creature slash(Creature mongoose, Habitat habitat) {
        habitat.emit(Crab.SNIPPED, mongoose.cell());
        habitat.strike(mongoose.marked());
        habitat.cut(mongoose.marked());
        return habitat.phase() == 0 ? mongoose.become(DAZED, DAZED_STEPS) : leapAway(mongoose, habitat);
    }

    private static Creature pounce(Creature mongoose, Habitat habitat) {
        habitat.emit(Penguin.SLID, mongoose.cell());
        if (habitat.strike(mongoose.marked())) {
            return leapAway(mongoose, habitat);
        }
        if (habitat.cut(mongoose.marked())) {
            habitat.emit(Crab.SNIPPED, mongoose.cell());
        }

        Creature landed = mongoose.marked().stream()
                .filter(cell ->
                        habitat.terrain.isPassable(cell) && (habitat.phase() < 2 || habitat.terrain.isInTheOpen(cell)))
                .reduce((nearer, farther) -> farther)
                .map(mongoose::at)
                .orElse(mongoose);
        if (habitat.phase() == 2) {
            return landed.become(CROUCHING, CROUCHING_STEPS);
        }
        if (habitat.terrain.isFloor(habitat.terrain.ahead(landed))) {
            return leapAway(landed, habitat);
        }
        habitat.crack(List.of(habitat.terrain.ahead(landed)));
        habitat.emit(Signs.DAZED, landed.cell());
        return landed.become(DAZED, DAZED_STEPS);
    }

    private static Creature leapAway(Creature mongoose, Habitat habitat) {
        habitat.emit(LEAPT, mongoose.cell());
        return mongoose.become(AWAY, WARNING_STEPS);
    }

    /** It comes down just ahead of a head, which has a step to spare if its way out is free. */
    private static Creature comeBack(Creature mongoose, Habitat habitat) {
        return habitat.prey(mongoose)
                .flatMap(prey -> habitat.terrain.line(prey.head(), prey.heading(), REACH).stream()
                        .reduce((nearer, farther) -> farther))
                .map(mongoose::at)
                .map(above -> above.announce(LANDING, round(above, habitat), LANDING_STEPS))
                .orElse(mongoose);
    }

    private static Creature land(Creature mongoose, Habitat habitat) {
        habitat.emit(LEAPT, mongoose.cell());
        habitat.strike(mongoose.marked());
        return mongoose.marked().stream()
                .filter(habitat.terrain::isPassable)
                .max(Comparator.comparingInt(habitat::distanceToHeads))
                .map(cell -> beginHunt(mongoose.at(cell), habitat))
                .orElse(mongoose.become(AWAY, WARNING_STEPS));
    }
}
