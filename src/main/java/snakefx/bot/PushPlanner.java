package snakefx.bot;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import snakefx.engine.grid.Cell;
import snakefx.engine.grid.Direction;
import snakefx.engine.grid.GridSearch;
import snakefx.engine.state.GameView;
import snakefx.engine.state.Item;
import snakefx.engine.state.ItemType;

/** Finds the pushes that bring an item nearer to the ground that it is meant for. */
final class PushPlanner {
    /** A head on the cell {@code from} pushes the item on the cell {@code item}. */
    record Push(int from, int item) {}

    private PushPlanner() {}

    static List<Push> usefulPushes(GameView game, SearchGrid grid) {
        var pushes = new ArrayList<Push>();
        var distancesByGround = new HashMap<ItemType, GridSearch>();
        for (Item item : game.items()) {
            item.type().destination().ifPresent(ground -> {
                GridSearch distances = distancesByGround.computeIfAbsent(ground, type -> pushesTo(type, game, grid));
                for (Direction way : Direction.ALL) {
                    Cell from = game.board().beyond(item.cell(), way.opposite());
                    Cell to = game.board().beyond(item.cell(), way);
                    int cell = grid.indexOf(item.cell());
                    if (isOpenFloor(game, from)
                            && isOpenFloor(game, to)
                            && distances.stepsTo(grid.indexOf(to)) < distances.stepsTo(cell)) {
                        pushes.add(new Push(grid.indexOf(from), cell));
                    }
                }
            });
        }
        return pushes;
    }

    /**
     * Finds how many pushes take an item from each cell to such ground. It searches backwards, until it has met all the
     * items that are meant for that ground.
     */
    private static GridSearch pushesTo(ItemType ground, GameView game, SearchGrid grid) {
        Set<Integer> unmet = game.items().stream()
                .filter(item -> item.type().destination().equals(Optional.of(ground)))
                .map(item -> grid.indexOf(item.cell()))
                .collect(Collectors.toCollection(HashSet::new));
        // A push needs a cell for the head behind the item.
        var search = new GridSearch(
                game.board(),
                (from, to, back, steps) -> isOpenFloor(game, grid.cellAt(to))
                        && isOpenFloor(game, game.board().beyond(grid.cellAt(to), back)));
        return search.from(game.cellsOf(ground))
                .until(next -> search.size() > grid.searchLimit() || (unmet.remove(next) && unmet.isEmpty()));
    }

    private static boolean isOpenFloor(GameView game, Cell cell) {
        return game.board().size().contains(cell) && !game.hasWall(cell);
    }
}
