package snakefx.content.perk;

import java.util.List;
import java.util.stream.Stream;
import snakefx.engine.grid.Cell;
import snakefx.engine.state.Overlay;
import snakefx.engine.state.OverlayType;
import snakefx.engine.state.OverlayType.Anchor;
import snakefx.engine.state.SnakeView;
import snakefx.engine.twist.Twist;
import snakefx.engine.twist.Variable;

/** The snake eats and bites one cell farther ahead. */
final class LongTongue implements Twist {
    private static final OverlayType TONGUE = OverlayType.on(Anchor.FLOOR, "tongue", OverlayType.Trait.POINTING);
    static final Perk PERK =
            Perk.of("long-tongue", 306, Family.FANG, LongTongue::new).showing(TONGUE);

    private final PerkContext perk;
    private final Variable<Integer> lickedAt;

    private LongTongue(PerkContext perk) {
        this.perk = perk;
        lickedAt = perk.context().variable(-1);
    }

    @Override
    public void settle(List<SnakeView> moved) {
        SnakeView snake = perk.snake();
        Cell ahead = perk.ahead();
        perk.game()
                .itemAt(ahead)
                .filter(item -> !moved.isEmpty()
                        && (item.type().isFood() || item.type().isCreature())
                        && perk.game().isClear(snake, snake.heading()))
                .ifPresent(item -> {
                    perk.context().bite(snake, item);
                    lickedAt.set(perk.game().steps());
                    perk.fire(ahead);
                });
    }

    @Override
    public Stream<Overlay> overlays() {
        return Stream.of(new Overlay(TONGUE, perk.ahead(), perk.snake().heading()))
                .filter(any -> lickedAt.get() == perk.game().steps()
                        && perk.board().size().contains(perk.ahead()));
    }
}
