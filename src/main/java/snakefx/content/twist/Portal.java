package snakefx.content.twist;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import snakefx.engine.Twist;
import snakefx.engine.TwistContext;
import snakefx.engine.grid.Cell;
import snakefx.engine.state.GameView;
import snakefx.engine.state.Item;
import snakefx.engine.state.Rng;

/** Apples come in pairs, which share a number. A head that enters one comes out on the other. */
final class Portal implements Twist {
    private static final int TIME_TO_LOOK_ROUND = 2;

    private final TwistContext context;
    private final GameView game;
    private final Rng rng;

    Portal(TwistContext context) {
        this.context = context;
        this.game = context.game();
        this.rng = context.stream("portal");
    }

    @Override
    public void onAppleLaid(Item apple) {
        context.drawFree(rng, cell -> true).ifPresent(cell -> {
            List<Integer> taken = paired().map(Item::number).toList();
            int number = 1;
            while (taken.contains(number)) {
                number++;
            }
            context.put(apple.numbered(number));
            context.put(new Item(Item.Kind.APPLE, cell).numbered(number));
        });
    }

    /** A pair counts as one. */
    @Override
    public int appleCount(int count) {
        return count + (int) paired().count() / 2;
    }

    @Override
    public Cell exit(Cell entered) {
        return game.itemAt(entered).flatMap(this::partner).orElse(entered);
    }

    @Override
    public void onItemTaken(int snake, Item thing) {
        if (isPaired(thing)) {
            partner(thing).ifPresent(context::remove);
            context.slowNextStep(TIME_TO_LOOK_ROUND);
        }
    }

    private Optional<Cell> partner(Item thing) {
        return paired().filter(other -> isPaired(thing) && other.number() == thing.number() && !other.equals(thing))
                .map(Item::cell)
                .findFirst();
    }

    private Stream<Item> paired() {
        return game.apples().stream()
                .flatMap(cell -> game.itemAt(cell).stream())
                .filter(Portal::isPaired);
    }

    private static boolean isPaired(Item thing) {
        return thing.kind() == Item.Kind.APPLE && thing.number() > 0;
    }
}
