package snakefx.content.twist;

import java.util.Map;
import java.util.TreeMap;
import snakefx.engine.state.SnakeView;
import snakefx.engine.twist.TwistContext;
import snakefx.engine.twist.Variable;

/** A number for each snake, which is 0 until it is set. It is kept in a variable, so it is copied with the game. */
public final class SnakeCounters {
    private final Variable<Map<Integer, Integer>> values;

    public SnakeCounters(TwistContext context) {
        values = context.variable(Map.of());
    }

    public int get(SnakeView snake) {
        return values.get().getOrDefault(snake.index(), 0);
    }

    public void set(SnakeView snake, int value) {
        if (value != get(snake)) {
            var changed = new TreeMap<>(values.get());
            changed.put(snake.index(), value);
            changed.remove(snake.index(), 0);
            values.set(changed);
        }
    }
}
