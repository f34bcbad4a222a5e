package snakefx.content.perk;

import java.util.List;
import java.util.stream.Stream;
import snakefx.engine.grid.Direction;
import snakefx.engine.state.GameEvent;
import snakefx.engine.state.Overlay;
import snakefx.engine.state.OverlayType;
import snakefx.engine.state.OverlayType.Anchor;
import snakefx.engine.state.SnakeView;
import snakefx.engine.twist.Twist;
import snakefx.engine.twist.Variable;

/** An apple at the end of a long straight line counts twice. */
final class StraightRun implements Twist {
    private static final OverlayType SPARKS = OverlayType.on(Anchor.HEAD, "straight-streak");
    static final Perk PERK =
            Perk.of("straight-run", 325, Family.FORAGE, StraightRun::new).showing(SPARKS);

    private static final int MOVES = 6;

    private final PerkContext perk;
    private final Variable<Integer> straight;
    private final Variable<Direction> heading;

    private StraightRun(PerkContext perk) {
        this.perk = perk;
        straight = perk.context().variable(0);
        heading = perk.context().variable(Direction.RIGHT);
    }

    @Override
    public void onEvent(GameEvent event) {
        if (event instanceof GameEvent.AppleEaten && straight.get() >= MOVES) {
            perk.countTwice();
        }
    }

    @Override
    public void settle(List<SnakeView> moved) {
        if (!moved.isEmpty()) {
            straight.set(perk.snake().heading() == heading.get() ? straight.get() + 1 : 1);
            heading.set(perk.snake().heading());
        }
    }

    @Override
    public Stream<Overlay> overlays() {
        return perk.onHead(SPARKS, straight.get() >= MOVES - 1);
    }
}
