package snakefx.content.perk;

import java.util.List;
import java.util.stream.Stream;
import snakefx.engine.grid.Cell;
import snakefx.engine.state.EventType;
import snakefx.engine.state.GameEvent;
import snakefx.engine.state.Overlay;
import snakefx.engine.state.OverlayType;
import snakefx.engine.state.OverlayType.Anchor;
import snakefx.engine.twist.Twist;
import snakefx.engine.twist.Variable;

/** Each apple leaves a mine, which catches the creatures that come near and never hurts the snake. */
final class Sapper implements Twist {
    private static final OverlayType MINE = OverlayType.on(Anchor.FLOOR, "sapper-mine");
    private static final EventType BLAST = new EventType("sapper-blast", EventType.Force.HEAVY);
    static final Perk PERK =
            Perk.of("sapper", 331, Family.TRICK, Sapper::new).showing(MINE).with(twist -> twist.withEvents(BLAST));

    private static final int REACH = 2;

    private final PerkContext perk;
    private final Variable<List<Cell>> mines;

    private Sapper(PerkContext perk) {
        this.perk = perk;
        mines = perk.context().variable(List.of());
    }

    @Override
    public void onEvent(GameEvent event) {
        if (event instanceof GameEvent.AppleEaten eaten) {
            mines.set(Stream.concat(mines.get().stream(), Stream.of(eaten.cell()))
                    .distinct()
                    .toList());
            perk.fire(eaten.cell());
        }
    }

    @Override
    public void afterStep() {
        for (Cell mine : mines.get()) {
            if (perk.strike(perk.within(REACH, mine))) {
                perk.context().emit(BLAST, mine);
                mines.update(
                        all -> all.stream().filter(other -> !other.equals(mine)).toList());
            }
        }
    }

    @Override
    public Stream<Overlay> overlays() {
        return mines.get().stream().map(cell -> new Overlay(MINE, cell));
    }
}
