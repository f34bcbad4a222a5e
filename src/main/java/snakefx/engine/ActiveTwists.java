package snakefx.engine;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import snakefx.engine.state.Overlay;
import snakefx.engine.twist.Twist;
import snakefx.engine.twist.TwistContext;
import snakefx.engine.twist.TwistType;

/**
 * The twists of one game. Each method asks the twists in their order and combines the answers. The loops are written
 * out because they run several times in every step.
 */
final class ActiveTwists {
    private final Twist[] all;

    ActiveTwists(List<TwistType> types, TwistContext context) {
        all = types.stream().map(type -> type.create(context)).toArray(Twist[]::new);
    }

    /** Passes a value through a hook of each twist in turn. */
    <T> T apply(T initial, BiFunction<Twist, T, T> hook) {
        T value = initial;
        for (Twist twist : all) {
            value = hook.apply(twist, value);
        }
        return value;
    }

    /** Does as {@link #apply} does, but begins with the twist at {@code first} and goes round. */
    <T> T applyFrom(int first, T initial, BiFunction<Twist, T, T> hook) {
        T value = initial;
        for (int i = 0; i < all.length; i++) {
            value = hook.apply(all[(first + i) % all.length], value);
        }
        return value;
    }

    /** Returns the first answer that a twist gives. */
    <T> Optional<T> first(Function<Twist, Optional<T>> hook) {
        for (Twist twist : all) {
            Optional<T> answer = hook.apply(twist);
            if (answer.isPresent()) {
                return answer;
            }
        }
        return Optional.empty();
    }

    boolean any(Predicate<Twist> hook) {
        for (Twist twist : all) {
            if (hook.test(twist)) {
                return true;
            }
        }
        return false;
    }

    void forEach(Consumer<Twist> hook) {
        for (Twist twist : all) {
            hook.accept(twist);
        }
    }

    boolean isEmpty() {
        return all.length == 0;
    }

    List<Overlay> overlays() {
        var overlays = new ArrayList<Overlay>();
        for (int i = all.length - 1; i >= 0; i--) {
            all[i].overlays().forEach(overlays::add);
        }
        return overlays;
    }
}
