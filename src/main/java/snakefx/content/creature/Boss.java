package snakefx.content.creature;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import snakefx.engine.grid.Cell;
import snakefx.engine.state.EventType;
import snakefx.engine.state.ItemType;
import snakefx.engine.state.Overlay;
import snakefx.engine.state.OverlayType;

/**
 * What a boss has that other creatures lack.
 *
 * @param health the hits that beat it. Each of its three phases takes a third of them
 * @param whenHit what it does after a hit that it survives. It must leave the cell that was bitten
 * @param fedBelow for each phase, the length from which on it lays no apple
 * @param veils what dims the whole floor in the second phase and in the third, if anything does
 */
record Boss(
        int health,
        EventType entrance,
        EventType defeat,
        Pose.Action whenHit,
        List<Integer> fedBelow,
        List<OverlayType> veils) {
    static final EventType ROARED = new EventType("boss-roared", EventType.Force.HEAVY);

    private static final int FED_BELOW = 12;

    private static final int PHASES = 3;

    private static final int ENTRANCE_STEPS = 9;

    Boss(ItemType body, int health, Pose.Action whenHit) {
        this(body, health, whenHit, Collections.nCopies(PHASES, FED_BELOW), List.of());
    }

    Boss(ItemType body, int health, Pose.Action whenHit, List<Integer> fedBelow, List<OverlayType> veils) {
        this(
                health,
                new EventType(body.id() + "-entered", EventType.Force.FIRST),
                new EventType(body.id() + "-beaten", EventType.Force.FINAL),
                whenHit,
                fedBelow,
                veils);
    }

    /** Returns a pose in which a boss makes its entrance, and then begins its fight. */
    static Pose entrance(Pose standing, Pose.Action begin) {
        return standing.then((boss, habitat) -> {
            if (boss.count() == 0) {
                habitat.emit(habitat.boss().entrance, boss.cell());
            }
            return boss.count() < ENTRANCE_STEPS
                    ? boss.counting(boss.count() + 1)
                    : begin.apply(boss.counting(0), habitat);
        });
    }

    /** Returns the phase after so many hits, counted from 0. */
    int phase(int hits) {
        return Math.min(PHASES - 1, hits * PHASES / health);
    }

    boolean feeds(int length, int hits) {
        return length < fedBelow.get(phase(hits));
    }

    Optional<Overlay> veil(int hits) {
        return veils.stream()
                .limit(phase(hits))
                .reduce((earlier, later) -> later)
                .map(veil -> new Overlay(veil, new Cell(0, 0)));
    }

    Creature hit(Creature boss, Habitat habitat) {
        int hits = habitat.hits();
        if (hits >= health) {
            habitat.emit(defeat, boss.cell());
            return boss.gone();
        }
        if (phase(hits) > phase(hits - 1)) {
            habitat.emit(ROARED, boss.cell());
        }
        return whenHit.apply(boss, habitat);
    }
}
