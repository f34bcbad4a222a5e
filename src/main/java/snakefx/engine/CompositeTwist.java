package snakefx.engine;

import java.util.List;
import java.util.function.BiFunction;
import java.util.function.BiPredicate;
import java.util.stream.Stream;
import snakefx.engine.grid.Cell;
import snakefx.engine.grid.Direction;
import snakefx.engine.grid.Edges;
import snakefx.engine.state.Item;
import snakefx.engine.state.Overlay;

/** A game's twists as one. Each hook goes through them in their order. */
final class CompositeTwist implements Twist {
    private final Twist[] all;

    CompositeTwist(List<Twist.Source> sources, TwistContext context) {
        all = sources.stream().map(source -> source.start(context)).toArray(Twist[]::new);
    }

    @Override
    public Edges edges(Edges edges) {
        return through(edges, Twist::edges);
    }

    @Override
    public Direction key(int snake, Direction key) {
        return through(key, (twist, turn) -> twist.key(snake, turn));
    }

    @Override
    public boolean blocksEntry(Cell cell) {
        return any(cell, Twist::blocksEntry);
    }

    @Override
    public Cell exit(Cell entered) {
        return through(entered, Twist::exit);
    }

    @Override
    public boolean crossable(Cell cell) {
        return any(cell, Twist::crossable);
    }

    @Override
    public int appleCount(int count) {
        return through(count, Twist::appleCount);
    }

    @Override
    public int stepMillis(int millis) {
        return through(millis, Twist::stepMillis);
    }

    @Override
    public Stream<Overlay> overlays() {
        return Stream.of(all).flatMap(Twist::overlays);
    }

    @Override
    public void onAppleLaid(Item apple) {
        for (Twist twist : all) {
            twist.onAppleLaid(apple);
        }
    }

    @Override
    public void onItemTaken(int snake, Item thing) {
        for (Twist twist : all) {
            twist.onItemTaken(snake, thing);
        }
    }

    @Override
    public void afterStep() {
        for (Twist twist : all) {
            twist.afterStep();
        }
    }

    private <T> T through(T start, BiFunction<Twist, T, T> hook) {
        T value = start;
        for (Twist twist : all) {
            value = hook.apply(twist, value);
        }
        return value;
    }

    private boolean any(Cell cell, BiPredicate<Twist, Cell> hook) {
        for (Twist twist : all) {
            if (hook.test(twist, cell)) {
                return true;
            }
        }
        return false;
    }
}
