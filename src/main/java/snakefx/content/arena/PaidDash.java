package snakefx.content.arena;

import java.util.List;
import java.util.stream.Stream;
import snakefx.content.twist.Dash;
import snakefx.content.twist.SnakeCounters;
import snakefx.engine.grid.Cell;
import snakefx.engine.grid.DashKey;
import snakefx.engine.state.GameEvent;
import snakefx.engine.state.Overlay;
import snakefx.engine.state.SnakeView;
import snakefx.engine.twist.Twist;
import snakefx.engine.twist.TwistContext;
import snakefx.engine.twist.TwistType;

/** A dash with no meter. It costs cells, which drop from the tail as crumbs. */
final class PaidDash implements Twist {
    static final TwistType TYPE = new TwistType("paid-dash", 131, PaidDash::new)
            .withOverlays(List.of(Dash.STREAKS))
            .withEvents(Dash.STARTED)
            .withTraits(TwistType.Trait.USES_DASH_KEY, TwistType.Trait.UNNAMED);

    private static final int MOVES_PER_CELL = 4;

    private final TwistContext context;
    private final SnakeCounters unpaid;

    private PaidDash(TwistContext context) {
        this.context = context;
        unpaid = new SnakeCounters(context);
    }

    @Override
    public void settle(List<SnakeView> moved) {
        for (SnakeView snake : moved) {
            if (snake.advanced() > 1) {
                pay(snake);
            } else if (snake.advanced() == 1 && canDash(snake) && snake.holdsDashKey()) {
                context.moveAgain(snake);
            }
        }
    }

    @Override
    public void onEvent(GameEvent event) {
        if (event instanceof GameEvent.DashKeyChanged key && key.input() == DashKey.PRESSED) {
            SnakeView snake = context.game().snakes().get(key.snake());
            if (canDash(snake)) {
                context.emit(Dash.STARTED, snake.tail());
            }
        }
    }

    @Override
    public void onDeath(SnakeView snake) {
        unpaid.set(snake, 0);
    }

    @Override
    public Stream<Overlay> overlays() {
        return context.game()
                .living()
                .filter(snake -> snake.advanced() > 1)
                .map(snake -> new Overlay(Dash.STREAKS, snake.head()));
    }

    private void pay(SnakeView snake) {
        unpaid.set(snake, (unpaid.get(snake) + 1) % MOVES_PER_CELL);
        if (unpaid.get(snake) == 0) {
            Cell tail = snake.tail();
            context.shorten(snake, snake.length() - 1);
            context.twists(Crumbs.class).forEach(crumbs -> crumbs.drop(tail));
        }
    }

    private static boolean canDash(SnakeView snake) {
        return snake.length() > ArenaRules.START_LENGTH;
    }
}
