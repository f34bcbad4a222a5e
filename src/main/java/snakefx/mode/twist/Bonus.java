package snakefx.mode.twist;

import java.util.Optional;
import snakefx.engine.Arena;
import snakefx.engine.Cell;
import snakefx.engine.GameView;
import snakefx.engine.Rng;
import snakefx.engine.Thing;
import snakefx.engine.Twist;

/** Every fifth apple brings a creature for a short while. It is worth the steps that it has left. */
final class Bonus implements Twist {
    private static final int APPLES_APART = 5;
    private static final int STAYS_FOR = 20;
    /** On a large board, too, it can be reached in time. */
    private static final int WITHIN = 14;

    private static final int CLEAR_OF_HEADS = 2;

    private final Arena arena;
    private final GameView game;
    private final Rng rng;
    private Optional<Cell> creature = Optional.empty();
    private int brought;

    Bonus(Arena arena) {
        this.arena = arena;
        this.game = arena.game();
        this.rng = arena.stream("bonus");
    }

    @Override
    public void took(int snake, Thing thing) {
        if (thing.kind() == Thing.Kind.CREATURE) {
            arena.reward(snake, thing.number());
        }
    }

    @Override
    public void settle() {
        boolean due = game.applesEaten() / APPLES_APART > brought;
        creature.flatMap(game::thingAt)
                .filter(thing -> thing.kind() == Thing.Kind.CREATURE)
                .ifPresent(thing -> {
                    if (due || thing.number() == 1) {
                        arena.remove(thing.cell());
                    } else {
                        arena.put(thing.numbered(thing.number() - 1));
                    }
                });
        if (due) {
            brought++;
            creature = arena.drawFree(rng, this::worthTheRace).or(() -> arena.drawFree(rng, cell -> true));
            creature.ifPresent(cell -> arena.put(new Thing(Thing.Kind.CREATURE, cell).numbered(STAYS_FOR)));
        }
    }

    private boolean worthTheRace(Cell cell) {
        int distance = arena.distanceToHeads(cell);
        return distance > CLEAR_OF_HEADS && distance <= WITHIN;
    }
}
