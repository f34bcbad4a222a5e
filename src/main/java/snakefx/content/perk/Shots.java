package snakefx.content.perk;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import snakefx.engine.grid.Cell;
import snakefx.engine.grid.Direction;
import snakefx.engine.state.Item;
import snakefx.engine.state.Overlay;
import snakefx.engine.state.OverlayType;
import snakefx.engine.state.OverlayType.Anchor;
import snakefx.engine.twist.Variable;

/** Shots that fly in a straight line at once, and are seen for the step in which they do. */
final class Shots {
    static final OverlayType STREAK = OverlayType.on(Anchor.FLOOR, "shot", OverlayType.Trait.POINTING);

    private static final int RANGE = 9;

    private record Streak(int step, Overlay overlay) {}

    private final PerkContext perk;
    private final Variable<List<Streak>> streaks;

    Shots(PerkContext perk) {
        this.perk = perk;
        streaks = perk.context().variable(List.of());
    }

    /** Shoots the first creature in a line, if there is one, and returns whether there was. */
    boolean shoot(Cell from, Direction way) {
        List<Cell> line = perk.line(from, way, RANGE);
        List<Cell> prey = perk.prey().stream().map(Item::cell).toList();
        Optional<Cell> target = line.stream().filter(prey::contains).findFirst();
        target.ifPresent(cell -> {
            Stream<Streak> flown = line.stream()
                    .limit(line.indexOf(cell) + 1L)
                    .map(passed -> new Streak(perk.game().steps(), new Overlay(STREAK, passed, way)));
            streaks.set(Stream.concat(shown(), flown).toList());
            perk.strike(cell::equals);
        });
        return target.isPresent();
    }

    Stream<Overlay> overlays() {
        return shown().map(Streak::overlay);
    }

    private Stream<Streak> shown() {
        return streaks.get().stream()
                .filter(streak -> streak.step == perk.game().steps());
    }
}
