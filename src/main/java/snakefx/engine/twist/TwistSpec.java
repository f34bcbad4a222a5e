package snakefx.engine.twist;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.OptionalInt;
import snakefx.engine.state.SnakeView;

/**
 * One twist as a game has it.
 *
 * @param owner the one snake that the twist is for, with its followers. The hooks are not asked about other snakes
 * @param numbers the numbers that do not have their usual value
 */
public record TwistSpec(TwistType type, OptionalInt owner, Map<TwistNumber, Integer> numbers) {
    public TwistSpec {
        numbers = Map.copyOf(numbers);
    }

    /** Returns a twist for all snakes, with its usual numbers. */
    public static TwistSpec of(TwistType type) {
        return new TwistSpec(type, OptionalInt.empty(), Map.of());
    }

    public TwistSpec ownedBy(int snake) {
        return new TwistSpec(type, OptionalInt.of(snake), numbers);
    }

    public TwistSpec with(TwistNumber number, int value) {
        var changed = new LinkedHashMap<>(numbers);
        changed.put(number, value);
        return new TwistSpec(type, owner, changed);
    }

    public int get(TwistNumber number) {
        return numbers.getOrDefault(number, number.usual());
    }

    public boolean isFor(SnakeView snake) {
        return owner.isEmpty() || owner.getAsInt() == snake.owner();
    }
}
