package snakefx.content.creature;

import java.util.List;
import snakefx.engine.grid.Cell;
import snakefx.engine.grid.Direction;
import snakefx.engine.state.EventType;
import snakefx.engine.state.Glyph.Colour;
import snakefx.engine.state.ItemType;
import snakefx.engine.state.ItemType.Advice;
import snakefx.engine.state.SnakeView;

/** Marks a line to a head and slides along it. Whatever it hits, other than a head, leaves it dazed. */
final class Penguin {
    private static final ItemType BODY =
            Species.body("penguin", 'p', Colour.BLUE).withAdvice(Advice.LURE);
    static final EventType SLID = new EventType("creature-charged");
    private static final Pose UPRIGHT = Pose.of(BODY).coilable();
    private static final Pose LOOKING = UPRIGHT.then(Penguin::aim);
    private static final Pose READY = UPRIGHT.threatening().then(Penguin::setOff);
    private static final Pose SLIDING = UPRIGHT.threatening().then(Penguin::slide);
    private static final Pose DAZED = UPRIGHT.open().dazed().then((penguin, habitat) -> rest(penguin));
    static final Species SPECIES = new Species(206, BODY, LOOKING, twist -> twist.withEvents(SLID));

    private static final int LONGEST_SLIDE = 24;
    private static final int PATIENCE = 14;
    private static final int WARNING_STEPS = 5;
    private static final int DAZED_STEPS = 14;
    private static final int RESTING_STEPS = 4;

    private Penguin() {}

    /** If no head comes into line for long, it slides as far as the head's row or column. */
    private static Creature aim(Creature penguin, Habitat habitat) {
        return habitat.prey(penguin)
                .map(SnakeView::head)
                .map(head -> {
                    Direction way = Terrain.towards(penguin.cell(), head);
                    List<Cell> line = habitat.terrain.line(penguin.cell(), way, LONGEST_SLIDE);
                    if (line.contains(head)) {
                        return penguin.turned(way).announce(READY, line, WARNING_STEPS);
                    }
                    List<Cell> nearer = line.stream()
                            .takeWhile(cell -> cell.distanceTo(head)
                                    < cell.towards(way, -1).distanceTo(head))
                            .toList();
                    return penguin.count() < PATIENCE || nearer.isEmpty()
                            ? penguin.turned(way).counting(penguin.count() + 1)
                            : penguin.turned(way).announce(READY, nearer, WARNING_STEPS);
                })
                .orElse(penguin);
    }

    private static Creature setOff(Creature penguin, Habitat habitat) {
        habitat.emit(SLID, penguin.cell());
        return slide(penguin.announce(SLIDING, penguin.marked(), 0), habitat);
    }

    private static Creature slide(Creature penguin, Habitat habitat) {
        Cell ahead = habitat.terrain.ahead(penguin);
        if (habitat.strike(List.of(ahead))) {
            return rest(penguin);
        }
        if (!habitat.terrain.isPassable(ahead)) {
            habitat.emit(Signs.DAZED, penguin.cell());
            return penguin.become(DAZED, DAZED_STEPS);
        }
        return penguin.marked().isEmpty() ? rest(penguin) : penguin.advanced(1);
    }

    private static Creature rest(Creature penguin) {
        return penguin.counting(0).become(LOOKING, RESTING_STEPS);
    }
}
