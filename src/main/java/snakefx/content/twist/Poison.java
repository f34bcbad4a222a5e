package snakefx.content.twist;

import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Stream;
import snakefx.engine.Twist;
import snakefx.engine.TwistContext;
import snakefx.engine.grid.Cell;
import snakefx.engine.grid.Direction;
import snakefx.engine.state.GameEvent;
import snakefx.engine.state.GameView;
import snakefx.engine.state.Item;
import snakefx.engine.state.Overlay;
import snakefx.engine.state.Rng;

/** A toadstool moves with each apple eaten. For a while after eating it, every key means its opposite. */
final class Poison implements Twist {
    private static final int DIZZY_STEPS = 10;
    /** So that the player sees it before eating it. */
    private static final int CLEAR_OF_HEADS = 2;
    /** Far from the apples it would tempt nobody. */
    private static final int NEAR_AN_APPLE = 3;

    private final TwistContext context;
    private final GameView game;
    private final Rng rng;
    /** For each snake that has eaten one, the step after which its keys are right again. */
    private final Map<Integer, Integer> cured = new TreeMap<>();

    private Optional<Cell> toadstool = Optional.empty();

    Poison(TwistContext context) {
        this.context = context;
        this.game = context.game();
        this.rng = context.stream("poison");
    }

    @Override
    public Direction key(int snake, Direction key) {
        return stepsLeft(snake) > 0 ? key.opposite() : key;
    }

    @Override
    public void onItemTaken(int snake, Item thing) {
        if (thing.kind() == Item.Kind.TOADSTOOL) {
            cured.put(snake, game.steps() + DIZZY_STEPS);
            context.emit(new GameEvent.Sickened(snake));
        } else if (thing.kind() == Item.Kind.APPLE) {
            standing().ifPresent(context::remove);
        }
    }

    @Override
    public void afterStep() {
        if (standing().isEmpty()) {
            Predicate<Cell> inSight = cell -> context.distanceToHeads(cell) > CLEAR_OF_HEADS;
            toadstool = context.drawFree(rng, inSight.and(this::nearAnApple)).or(() -> context.drawFree(rng, inSight));
            toadstool.ifPresent(cell -> context.put(new Item(Item.Kind.TOADSTOOL, cell)));
        }
    }

    @Override
    public Stream<Overlay> overlays() {
        return cured.keySet().stream()
                .filter(snake -> stepsLeft(snake) > 0)
                .map(snake -> new Overlay(
                        Overlay.Kind.DIZZINESS, game.snakes().get(snake).head(), stepsLeft(snake)));
    }

    private boolean nearAnApple(Cell cell) {
        return game.apples().stream().anyMatch(apple -> apple.distanceTo(cell) <= NEAR_AN_APPLE);
    }

    /** Empty once it is eaten, or has given its cell up. */
    private Optional<Cell> standing() {
        return toadstool.filter(cell -> game.has(Item.Kind.TOADSTOOL, cell));
    }

    private int stepsLeft(int snake) {
        return game.snakes().get(snake).alive() ? cured.getOrDefault(snake, 0) - game.steps() : 0;
    }
}
