package snakefx.content.perk;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import snakefx.engine.grid.Cell;
import snakefx.engine.state.Habit;
import snakefx.engine.state.Overlay;
import snakefx.engine.state.OverlayType;
import snakefx.engine.state.OverlayType.Anchor;
import snakefx.engine.state.SnakeView;
import snakefx.engine.twist.Twist;
import snakefx.engine.twist.Variable;

/** The cells of a dash burn for a while, and catch the creatures beside them. */
final class HotTrail implements Twist {
    private static final OverlayType ON_THE_FLOOR = OverlayType.on(Anchor.FLOOR, "flame");
    private static final OverlayType ON_THE_BODY = OverlayType.on(Anchor.BODY, "flame");
    static final Perk PERK =
            Perk.of("hot-trail", 319, Family.DASH, HotTrail::new).showing(ON_THE_FLOOR, ON_THE_BODY);

    private static final int STEPS = 10;

    private final PerkContext perk;
    private final Variable<List<Flame>> flames;

    private HotTrail(PerkContext perk) {
        this.perk = perk;
        flames = perk.context().variable(List.of());
    }

    private record Flame(Cell cell, int step) {}

    @Override
    public void settle(List<SnakeView> moved) {
        if (!moved.isEmpty() && perk.dash().hasDashed(perk.snake())) {
            flames.set(Stream.concat(
                            burning(),
                            Stream.of(new Flame(perk.snake().head(), perk.game().steps())))
                    .toList());
        }
    }

    @Override
    public void afterStep() {
        perk.strike(cell ->
                burning().anyMatch(flame -> perk.board().squareRound(flame.cell).contains(cell)));
    }

    @Override
    public Optional<Habit> habit() {
        return Optional.of(Habit.DASH);
    }

    @Override
    public Stream<Overlay> overlays() {
        return burning()
                .flatMap(flame ->
                        Stream.of(new Overlay(ON_THE_FLOOR, flame.cell), new Overlay(ON_THE_BODY, flame.cell)));
    }

    private Stream<Flame> burning() {
        return flames.get().stream().filter(flame -> perk.game().steps() - flame.step < STEPS);
    }
}
