package snakefx.content.perk;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import snakefx.engine.state.Habit;
import snakefx.engine.state.Overlay;
import snakefx.engine.state.OverlayType;
import snakefx.engine.state.OverlayType.Anchor;
import snakefx.engine.state.SnakeView;
import snakefx.engine.twist.Twist;
import snakefx.engine.twist.Variable;

/** A coil that catches nothing grows an apple, a few times in each room. */
final class Seedbed implements Twist {
    private static final OverlayType POUCH = OverlayType.on(Anchor.TAIL, "seeds");
    static final Perk PERK = Perk.of("seedbed", 302, Family.COIL, Seedbed::new).showing(POUCH);

    private static final int SEEDS = 3;

    private final PerkContext perk;
    private final Variable<Integer> seeds;

    private Seedbed(PerkContext perk) {
        this.perk = perk;
        seeds = perk.context().variable(SEEDS);
    }

    @Override
    public void settle(List<SnakeView> moved) {
        if (!moved.isEmpty() && seeds.get() > 0 && !perk.coil().hasCaught()) {
            perk.coil().coilsOf(perk.snake()).stream()
                    .flatMap(List::stream)
                    .filter(perk.context()::isFree)
                    .findFirst()
                    .ifPresent(cell -> {
                        seeds.set(seeds.get() - 1);
                        perk.context().layApple(cell);
                        perk.fire(cell);
                    });
        }
    }

    @Override
    public Optional<Habit> habit() {
        return Optional.of(Habit.SOW).filter(any -> seeds.get() > 0);
    }

    @Override
    public Stream<Overlay> overlays() {
        return Stream.of(new Overlay(POUCH, perk.snake().tail(), seeds.get())).filter(any -> seeds.get() > 0);
    }
}
