package snakefx.content.creature;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import snakefx.engine.grid.Cell;
import snakefx.engine.grid.Direction;
import snakefx.engine.state.EventType;
import snakefx.engine.state.Glyph;
import snakefx.engine.state.Glyph.Colour;
import snakefx.engine.state.Item;
import snakefx.engine.state.ItemType;
import snakefx.engine.state.ItemType.Advice;
import snakefx.engine.state.OverlayType;

/**
 * Hunts a head along a marked path, and is dazed if a body has come to lie across that. Its tail can then be eaten.
 * From the second phase on it bursts out of the sand in front of the head. In the third it is as fast as a snake.
 */
final class Sandworm {
    private static final ItemType HEAD = Species.body("sandworm", 'W', Colour.RED);
    private static final ItemType RING = Species.part("sandworm-ring", HEAD).withGlyph(Glyph.bold("((", Colour.RED));
    private static final ItemType TAIL = Species.part("sandworm-tail", HEAD).withGlyph(Glyph.bold("<(", Colour.YELLOW));
    private static final OverlayType PATH = Signs.threat("worm-path").withAdvice(Advice.CUT_OFF);
    private static final EventType BURROWED = new EventType("sandworm-burrowed");
    private static final Pose ABOVE = Pose.of(Sandworm::pieces);
    private static final Pose ENTERING = Boss.entrance(ABOVE, Sandworm::dive);
    private static final Pose BELOW = Pose.hidden().then(Sandworm::aim);
    private static final Pose BURSTING = Pose.hidden().threatening().then(Sandworm::burst);
    private static final Pose UNCOILING = ABOVE.threatening().then(Sandworm::hunt);
    private static final Pose HUNTING = ABOVE.threatening(PATH).then(Sandworm::hunt);
    private static final Pose DAZED = ABOVE.dazed()
            .openTo((worm, bite) -> bite.cell().equals(tailOf(worm)))
            .then(Sandworm::dive);
    static final Species SPECIES = new Species(
            211,
            HEAD,
            ENTERING,
            new Boss(HEAD, 18, Sandworm::loseTail),
            twist -> twist.withItems(RING, TAIL).withOverlays(List.of(PATH)).withEvents(BURROWED));

    private static final int LENGTH = 6;
    private static final int BITES_WHILE_DAZED = 3;
    private static final int MOVES_ABOVE = 30;
    private static final int BELOW_STEPS = 7;
    private static final int WARNING_STEPS = 6;
    private static final int DAZED_STEPS = 22;

    private Sandworm() {}

    private static List<Item> pieces(Creature worm) {
        return Stream.concat(
                        Stream.of(new Item(HEAD, worm.cell())),
                        worm.trail().stream().map(cell -> new Item(cell.equals(tailOf(worm)) ? TAIL : RING, cell)))
                .toList();
    }

    private static Cell tailOf(Creature worm) {
        return worm.trail().isEmpty()
                ? worm.cell()
                : worm.trail().get(worm.trail().size() - 1);
    }

    private static Creature dive(Creature worm, Habitat habitat) {
        habitat.emit(BURROWED, worm.cell());
        return worm.trailing(List.of()).counting(0).become(BELOW, BELOW_STEPS);
    }

    private static Creature aim(Creature worm, Habitat habitat) {
        Optional<Cell> ahead = habitat.prey(worm)
                .filter(any -> habitat.phase() > 0)
                .flatMap(prey -> habitat.terrain.line(prey.head(), prey.heading(), WARNING_STEPS).stream()
                        .skip(WARNING_STEPS - 1)
                        .findFirst());
        return ahead.or(() -> habitat.spot(10, 14, habitat.terrain::isInTheOpen))
                .map(hole -> worm.at(hole)
                        .announce(
                                BURSTING,
                                habitat
                                        .terrain
                                        .game()
                                        .board()
                                        .within(Math.min(1, habitat.phase()), List.of(hole))
                                        .stream()
                                        .filter(habitat.terrain::isFloor)
                                        .toList(),
                                WARNING_STEPS))
                .orElse(worm);
    }

    private static Creature burst(Creature worm, Habitat habitat) {
        if (habitat.strike(worm.marked()) || !habitat.terrain.isPassable(worm.cell())) {
            return dive(worm, habitat);
        }
        habitat.emit(BURROWED, worm.cell());
        return planned(worm.become(UNCOILING, 0), habitat);
    }

    /** Until all of it is out of the sand, it dives from whatever is in its way. */
    private static Creature hunt(Creature worm, Habitat habitat) {
        if (worm.marked().isEmpty()
                || worm.count() == MOVES_ABOVE
                || habitat.strike(worm.marked().subList(0, 1))) {
            return dive(worm, habitat);
        }
        Cell next = worm.marked().get(0);
        if (habitat.terrain.isPassable(next)) {
            Direction way = habitat.terrain
                    .game()
                    .board()
                    .directionTo(worm.cell(), next)
                    .orElseThrow();
            List<Cell> body = Stream.concat(Stream.of(worm.cell()), worm.trail().stream())
                    .limit(LENGTH)
                    .toList();
            return planned(worm.advanced(0).turned(way).trailing(body).counting(worm.count() + 1), habitat);
        }
        if (worm.pose().equals(UNCOILING)) {
            return dive(worm, habitat);
        }
        habitat.emit(Signs.DAZED, worm.cell());
        return worm.become(DAZED, DAZED_STEPS);
    }

    private static Creature planned(Creature worm, Habitat habitat) {
        boolean isFast = habitat.phase() == 2;
        boolean isOut = worm.trail().size() > BITES_WHILE_DAZED;
        List<Cell> path = habitat.extend(worm, isFast ? 7 : 5, habitat.terrain::isPassable);
        return worm.announce(isOut ? HUNTING : UNCOILING, path, isFast || !isOut ? 1 : 2);
    }

    private static Creature loseTail(Creature worm, Habitat habitat) {
        boolean staysUp = worm.trail().size() > 1
                && habitat.hits() % BITES_WHILE_DAZED != 0
                && worm.pose().equals(DAZED)
                && worm.trail().stream()
                        .limit(worm.trail().size() - 1L)
                        .allMatch(cell -> habitat.terrain.game().itemAt(cell).isPresent())
                && habitat.terrain.game().has(HEAD, worm.cell());
        return staysUp ? worm.trailing(worm.trail().subList(0, worm.trail().size() - 1)) : dive(worm, habitat);
    }
}
