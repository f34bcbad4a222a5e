package snakefx.engine;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import snakefx.engine.state.Item;
import snakefx.engine.state.Overlay;
import snakefx.engine.state.OverlayType;
import snakefx.engine.state.SnakeView;
import snakefx.engine.twist.Twist;
import snakefx.engine.twist.TwistContext;
import snakefx.engine.twist.TwistSpec;

/**
 * The twists of one game. Each method asks the twists in their order and combines the answers. The loops are written
 * out because they run several times in every step.
 */
final class ActiveTwists {
    private static final OverlayType GLOW = OverlayType.lightOn(OverlayType.Anchor.FLOOR, "sign-light");
    private static final int GLOW_RADIUS = 110;

    private final List<TwistSpec> specs;
    private final Twist[] all;
    private final boolean hasOwners;
    private final Map<Class<?>, List<Twist>> byKind = new LinkedHashMap<>();
    private final Map<Integer, ActiveTwists> byOwner = new TreeMap<>();

    ActiveTwists(List<TwistSpec> specs, TwistContext context) {
        this(
                specs,
                specs.stream().map(spec -> spec.type().create(context, spec)).toArray(Twist[]::new));
    }

    private ActiveTwists(List<TwistSpec> specs, Twist[] all) {
        this.specs = specs;
        this.all = all;
        hasOwners = specs.stream().anyMatch(spec -> spec.owner().isPresent());
    }

    /** Returns the twists that are to be asked about a snake, which are all but those that another snake owns. */
    ActiveTwists of(SnakeView snake) {
        if (!hasOwners) {
            return this;
        }
        return byOwner.computeIfAbsent(
                snake.owner(),
                owner -> new ActiveTwists(
                        List.of(),
                        IntStream.range(0, all.length)
                                .filter(i -> specs.get(i).isFor(snake))
                                .mapToObj(i -> all[i])
                                .toArray(Twist[]::new)));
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

    @SuppressWarnings("unchecked") // Each list holds only twists of its kind.
    <T> List<T> ofKind(Class<T> kind) {
        return (List<T>) byKind.computeIfAbsent(
                kind, any -> Stream.of(all).filter(kind::isInstance).toList());
    }

    /** Returns by how many cells a snake grows that takes an item. */
    int growth(SnakeView snake, Item item) {
        return of(snake).apply(item.type().growth(), (twist, cells) -> twist.growth(item, cells));
    }

    List<Overlay> overlays() {
        var overlays = new ArrayList<Overlay>();
        for (int i = all.length - 1; i >= 0; i--) {
            all[i].overlays().forEach(overlays::add);
        }
        if (overlays.stream().anyMatch(overlay -> overlay.type().isLight())) {
            List.copyOf(overlays).stream()
                    .filter(overlay -> overlay.type().has(OverlayType.Trait.GLOWING))
                    .forEach(overlay -> overlays.add(new Overlay(GLOW, overlay.cell(), GLOW_RADIUS)));
        }
        return overlays;
    }
}
