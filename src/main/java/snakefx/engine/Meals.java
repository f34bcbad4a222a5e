package snakefx.engine;

import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;
import snakefx.engine.state.GameEvent;
import snakefx.engine.state.Item;
import snakefx.engine.state.SnakeView;
import snakefx.engine.twist.Variable;

/** Gives snakes the cells and the points for what they take, and counts their catches. */
final class Meals {
    private final GameState state;
    private final int pointsForAnApple;
    private final Variable<Map<String, Integer>> catches;

    Meals(GameState state, int pointsForAnApple) {
        this.state = state;
        this.pointsForAnApple = pointsForAnApple;
        catches = state.variable(Map.of());
    }

    Map<String, Integer> catches() {
        return catches.get();
    }

    /** Takes an item off the board for a snake, which grows by it from its next move on. */
    void take(Snake snake, Item item) {
        state.occupancy().remove(item.cell());
        snake.owe(state.twists().growth(snake, item));
    }

    void score(SnakeView snake, Item item, int factor, boolean isBite) {
        Snake owner = state.roster().ownerOf(snake);
        owner.addPoints(factor * item.type().points() * pointsForAnApple);
        if (item.type().isFood()) {
            owner.countApple();
            state.report(new GameEvent.AppleEaten(snake.index(), item.cell()));
        } else if (item.type().isCreature()) {
            int count = state.twists().of(snake).apply(1, (twist, soFar) -> twist.catchCount(item, isBite, soFar));
            catches.update(counts -> counted(counts, item.type().listing().orElseThrow(), count));
            state.report(new GameEvent.Caught(snake.index(), item, isBite));
        }
    }

    /** Implements {@link TwistContext#feed} and {@link TwistContext#bite}. */
    void feed(Snake snake, Item item, int factor, boolean isBite) {
        take(snake, item);
        if (item.type().isCreature()) {
            snake.owe((factor - 1) * state.twists().growth(snake, item));
        }
        score(snake, item, factor, isBite);
        state.twists()
                .of(snake)
                .forEach(twist -> twist.onItemTaken(state.roster().ownerOf(snake), item));
    }

    static Map<String, Integer> counted(Map<String, Integer> counts, String id, int more) {
        var counted = new TreeMap<>(counts);
        counted.merge(id, more, Integer::sum);
        return Collections.unmodifiableMap(counted);
    }
}
