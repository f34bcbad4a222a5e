package snakefx.engine;

import java.util.List;
import java.util.function.BiFunction;
import java.util.function.BiPredicate;
import java.util.stream.Stream;

/** A game's twists as one. Each hook goes through them in their order. */
final class Twists implements Twist {
    private final Twist[] all;

    Twists(List<Twist.Source> sources, Arena arena) {
        all = sources.stream().map(source -> source.start(arena)).toArray(Twist[]::new);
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
    public boolean shuns(Cell cell) {
        return any(cell, Twist::shuns);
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
    public Stream<Sign> signs() {
        return Stream.of(all).flatMap(Twist::signs);
    }

    @Override
    public void laid(Thing apple) {
        for (Twist twist : all) {
            twist.laid(apple);
        }
    }

    @Override
    public void took(int snake, Thing thing) {
        for (Twist twist : all) {
            twist.took(snake, thing);
        }
    }

    @Override
    public void settle() {
        for (Twist twist : all) {
            twist.settle();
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
