package snakefx.content.creature;

import java.util.List;
import java.util.stream.IntStream;
import snakefx.engine.grid.Cell;
import snakefx.engine.grid.Size;
import snakefx.engine.state.EventType;
import snakefx.engine.state.Glyph.Colour;
import snakefx.engine.state.Item;
import snakefx.engine.state.ItemType;
import snakefx.engine.state.ItemType.Advice;
import snakefx.engine.state.SnakeView;

/**
 * Fills four cells, and charges at a head that comes into line. A pillar dazes it, or any wall once no pillar is left.
 * From the second phase on icicles fall when it hits something. In the third it charges twice as fast.
 */
final class Walrus {
    private static final ItemType BODY =
            Species.body("walrus", 'R', Colour.YELLOW).withAdvice(Advice.LURE);
    private static final ItemType FLANK = Species.part("walrus-flank", BODY);
    private static final EventType SPLASHED = new EventType("walrus-splashed");
    private static final EventType SHATTERED = new EventType("icicle-fell");
    private static final Pose ON_THE_ICE = Pose.of(Walrus::pieces);
    private static final Pose LOOKING = ON_THE_ICE.then(Walrus::aim);
    private static final Pose ENTERING = Boss.entrance(ON_THE_ICE, (walrus, habitat) -> rest(walrus));
    private static final Pose READY = ON_THE_ICE.threatening().then(Walrus::setOff);
    private static final Pose CHARGING = ON_THE_ICE.threatening().then(Walrus::charge);
    private static final Pose DAZED = ON_THE_ICE.open().dazed().then((walrus, habitat) -> rest(walrus));
    private static final Pose BELOW = Pose.hidden().then(Walrus::swim);
    private static final Pose SURFACING = Pose.hidden().threatening().then(Walrus::surface);
    private static final Pose ICICLE = Pose.hidden().threatening().then(Walrus::fall);
    static final Species SPECIES = new Species(
            213,
            BODY,
            ENTERING,
            new Boss(BODY, 9, Walrus::dive),
            twist -> twist.withItems(FLANK).withEvents(SPLASHED, SHATTERED, Penguin.SLID));

    private static final int LONGEST_CHARGE = 30;
    private static final int PATIENCE = 30;
    private static final int WARNING_STEPS = 6;
    private static final int RESTING_STEPS = 8;
    private static final int DAZED_STEPS = 20;
    private static final int ICICLES = 5;

    private Walrus() {}

    /** Its cell is the top left one. The piece there has its picture, which covers the others. */
    private static List<Item> pieces(Creature walrus) {
        return squareAt(walrus.cell()).stream()
                .map(cell -> new Item(cell.equals(walrus.cell()) ? BODY : FLANK, cell))
                .toList();
    }

    private static List<Cell> squareAt(Cell corner) {
        return new Size(2, 2)
                .cells()
                .map(cell -> new Cell(corner.x() + cell.x(), corner.y() + cell.y()))
                .toList();
    }

    /** Returns the two cells that a walrus enters with its move of so many cells. */
    private static List<Cell> front(Creature walrus, int moves) {
        List<Cell> before = squareAt(walrus.cell().towards(walrus.facing(), moves - 1));
        return squareAt(walrus.cell().towards(walrus.facing(), moves)).stream()
                .filter(cell -> !before.contains(cell))
                .toList();
    }

    private static Creature rest(Creature walrus) {
        return walrus.counting(0).become(LOOKING, RESTING_STEPS);
    }

    /** It dives if no head comes into line for long. */
    private static Creature aim(Creature walrus, Habitat habitat) {
        if (walrus.count() == PATIENCE) {
            return dive(walrus, habitat);
        }
        return habitat.prey(walrus)
                .map(SnakeView::head)
                .flatMap(head -> squareAt(walrus.cell()).stream()
                        .filter(cell -> Terrain.areInLine(cell, head))
                        .findFirst()
                        .map(cell -> walrus.turned(Terrain.towards(cell, head))))
                .map(turned -> turned.announce(
                        READY,
                        IntStream.rangeClosed(1, LONGEST_CHARGE)
                                .mapToObj(moves -> front(turned, moves))
                                .takeWhile(cells -> cells.stream().allMatch(habitat.terrain::isFloor))
                                .flatMap(List::stream)
                                .toList(),
                        WARNING_STEPS))
                .orElse(walrus.counting(walrus.count() + 1));
    }

    private static Creature setOff(Creature walrus, Habitat habitat) {
        habitat.emit(Penguin.SLID, walrus.cell());
        return charge(walrus.announce(CHARGING, walrus.marked(), 0), habitat);
    }

    private static Creature charge(Creature walrus, Habitat habitat) {
        Creature moved = move(walrus, habitat);
        return habitat.phase() == 2 && moved.pose().equals(CHARGING) ? move(moved, habitat) : moved;
    }

    private static Creature move(Creature walrus, Habitat habitat) {
        List<Cell> front = front(walrus, 1);
        if (habitat.strike(front)) {
            return rest(walrus);
        }
        if (walrus.marked().containsAll(front) && front.stream().allMatch(habitat.terrain::isPassable)) {
            return walrus.at(walrus.cell().towards(walrus.facing(), 1))
                    .announce(
                            CHARGING,
                            walrus.marked().stream()
                                    .filter(cell -> !front.contains(cell))
                                    .toList(),
                            1);
        }
        for (int i = 0; i < ICICLES && habitat.phase() > 0; i++) {
            habitat.spot(2, WARNING_STEPS + 2, any -> true)
                    .ifPresent(cell -> habitat.add(walrus.at(cell).announce(ICICLE, List.of(cell), WARNING_STEPS)));
        }
        if (habitat.crack(front) || (!habitat.hasPillars() && !front.stream().allMatch(habitat.terrain::isFloor))) {
            habitat.emit(Signs.DAZED, walrus.cell());
            return walrus.become(DAZED, DAZED_STEPS);
        }
        return rest(walrus);
    }

    private static Creature fall(Creature icicle, Habitat habitat) {
        habitat.emit(SHATTERED, icicle.cell());
        habitat.strike(icicle.marked());
        return icicle.gone();
    }

    private static Creature dive(Creature walrus, Habitat habitat) {
        habitat.emit(SPLASHED, walrus.cell());
        return walrus.become(BELOW, RESTING_STEPS);
    }

    private static Creature swim(Creature walrus, Habitat habitat) {
        return habitat.spot(8, 14, corner -> squareAt(corner).stream().allMatch(habitat.terrain::isEmpty))
                .map(corner -> walrus.at(corner).announce(SURFACING, squareAt(corner), WARNING_STEPS))
                .orElse(walrus);
    }

    private static Creature surface(Creature walrus, Habitat habitat) {
        habitat.emit(SPLASHED, walrus.cell());
        return habitat.strike(walrus.marked()) || !walrus.marked().stream().allMatch(habitat.terrain::isPassable)
                ? walrus.become(BELOW, 0)
                : rest(walrus);
    }
}
