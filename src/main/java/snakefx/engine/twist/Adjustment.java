package snakefx.engine.twist;

import java.util.List;
import java.util.function.IntUnaryOperator;

/** A change to a number of the rules, such as a bonus or a drawback. */
public record Adjustment(TwistNumber number, IntUnaryOperator change) {
    public static Adjustment to(TwistNumber number, int value) {
        return new Adjustment(number, any -> value);
    }

    public static Adjustment by(TwistNumber number, int more) {
        return new Adjustment(number, value -> value + more);
    }

    /** Returns a number's value after those of some adjustments that concern it, in their order. */
    public static int apply(List<Adjustment> adjustments, TwistNumber number) {
        int value = number.usual();
        for (Adjustment adjustment : adjustments) {
            value = adjustment.number.equals(number) ? adjustment.change.applyAsInt(value) : value;
        }
        return value;
    }
}
