package snakefx.content.twist;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;
import snakefx.engine.grid.Cell;
import snakefx.engine.state.GameView;
import snakefx.engine.state.Item;
import snakefx.engine.twist.TwistContext;
import snakefx.engine.twist.Variable;

/** The part of a level that the heads can walk to, where doors or walls shut off the rest for now. */
final class OpenFloor {
    private final GameView game;
    private final Variable<Optional<FixedCells>> region;

    OpenFloor(TwistContext context) {
        game = context.game();
        region = context.variable(Optional.empty());
    }

    /** Works the part out anew if a head has left it. Until the first call, nothing counts as shut off. */
    void update(Supplier<List<Cell>> barriers) {
        if (region.get().isEmpty() || game.living().anyMatch(snake -> isShutOff(snake.head()))) {
            region.set(Optional.of(new FixedCells(game.reachableByHeads(barriers.get()))));
        }
    }

    boolean isShutOff(Cell cell) {
        return region.get().isPresent() && !region.get().get().contains(cell);
    }

    /** Returns whether an item of some kind lies where a head can walk to it. */
    boolean has(Predicate<Item> kind) {
        return game.items().stream().anyMatch(item -> kind.test(item) && !isShutOff(item.cell()));
    }

    /** Returns whether the game cannot be won from inside this part alone. */
    boolean lacksTheGoal() {
        return game.goal().required(game).stream().anyMatch(item -> isShutOff(item.cell()))
                || (game.goal().needsFood(game)
                        && !game.applesMayAppear()
                        && !has(item -> item.type().givesFood()));
    }
}
