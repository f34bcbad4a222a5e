package snakefx.content.twist;

import java.util.Optional;
import snakefx.engine.Twist;
import snakefx.engine.TwistContext;
import snakefx.engine.grid.Cell;
import snakefx.engine.state.GameView;
import snakefx.engine.state.Item;
import snakefx.engine.state.Rng;

/** Every fifth apple brings a creature for a short while. It is worth the steps that it has left. */
final class Bonus implements Twist {
    private static final int APPLES_APART = 5;
    private static final int STAYS_FOR = 20;
    /** On a large board, too, it can be reached in time. */
    private static final int WITHIN = 14;

    private static final int CLEAR_OF_HEADS = 2;

    private final TwistContext context;
    private final GameView game;
    private final Rng rng;
    private Optional<Cell> creature = Optional.empty();
    private int brought;

    Bonus(TwistContext context) {
        this.context = context;
        this.game = context.game();
        this.rng = context.stream("bonus");
    }

    @Override
    public void onItemTaken(int snake, Item thing) {
        if (thing.kind() == Item.Kind.CREATURE) {
            context.reward(snake, thing.number());
        }
    }

    @Override
    public void afterStep() {
        boolean due = game.applesEaten() / APPLES_APART > brought;
        creature.flatMap(game::itemAt)
                .filter(thing -> thing.kind() == Item.Kind.CREATURE)
                .ifPresent(thing -> {
                    if (due || thing.number() == 1) {
                        context.remove(thing.cell());
                    } else {
                        context.put(thing.numbered(thing.number() - 1));
                    }
                });
        if (due) {
            brought++;
            creature = context.drawFree(rng, this::worthTheRace).or(() -> context.drawFree(rng, cell -> true));
            creature.ifPresent(cell -> context.put(new Item(Item.Kind.CREATURE, cell).numbered(STAYS_FOR)));
        }
    }

    private boolean worthTheRace(Cell cell) {
        int distance = context.distanceToHeads(cell);
        return distance > CLEAR_OF_HEADS && distance <= WITHIN;
    }
}
