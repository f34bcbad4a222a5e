package snakefx.mode.twist;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import snakefx.engine.Arena;
import snakefx.engine.Cell;
import snakefx.engine.GameView;
import snakefx.engine.Rng;
import snakefx.engine.Thing;
import snakefx.engine.Twist;

/** Apples come in pairs, which share a number. A head that enters one comes out on the other. */
final class Portal implements Twist {
    private static final int TIME_TO_LOOK_ROUND = 2;

    private final Arena arena;
    private final GameView game;
    private final Rng rng;

    Portal(Arena arena) {
        this.arena = arena;
        this.game = arena.game();
        this.rng = arena.stream("portal");
    }

    @Override
    public void laid(Thing apple) {
        arena.drawFree(rng, cell -> true).ifPresent(cell -> {
            List<Integer> taken = paired().map(Thing::number).toList();
            int number = 1;
            while (taken.contains(number)) {
                number++;
            }
            arena.put(apple.numbered(number));
            arena.put(new Thing(Thing.Kind.APPLE, cell).numbered(number));
        });
    }

    /** A pair counts as one. */
    @Override
    public int appleCount(int count) {
        return count + (int) paired().count() / 2;
    }

    @Override
    public Cell exit(Cell entered) {
        return game.thingAt(entered).flatMap(this::partner).orElse(entered);
    }

    @Override
    public void took(int snake, Thing thing) {
        if (isPaired(thing)) {
            partner(thing).ifPresent(arena::remove);
            arena.linger(TIME_TO_LOOK_ROUND);
        }
    }

    private Optional<Cell> partner(Thing thing) {
        return paired().filter(other -> isPaired(thing) && other.number() == thing.number() && !other.equals(thing))
                .map(Thing::cell)
                .findFirst();
    }

    private Stream<Thing> paired() {
        return game.apples().stream()
                .flatMap(cell -> game.thingAt(cell).stream())
                .filter(Portal::isPaired);
    }

    private static boolean isPaired(Thing thing) {
        return thing.kind() == Thing.Kind.APPLE && thing.number() > 0;
    }
}
