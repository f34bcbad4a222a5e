package snakefx.engine.twist;

import java.util.function.UnaryOperator;

/**
 * A value that a twist keeps from step to step. The game copies and compares its variables, so the value must be
 * immutable and have an {@code equals}.
 */
public final class Variable<T> {
    private T value;

    public Variable(T initial) {
        value = initial;
    }

    public T get() {
        return value;
    }

    public void set(T newValue) {
        value = newValue;
    }

    public void update(UnaryOperator<T> change) {
        value = change.apply(value);
    }
}
