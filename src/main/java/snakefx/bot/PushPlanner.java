package snakefx.bot;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import snakefx.engine.grid.Cell;
import snakefx.engine.grid.CellTable;
import snakefx.engine.grid.Direction;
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
        var distancesByGround = new HashMap<ItemType, CellTable>();
        for (Item item : game.items()) {
            item.type().destination().ifPresent(ground -> {
                CellTable distances = distancesByGround.computeIfAbsent(ground, type -> pushesTo(type, game, grid));
                for (Direction way : Direction.ALL) {
                    Cell from = game.board().beyond(item.cell(), way.opposite());
                    Cell to = game.board().beyond(item.cell(), way);
                    int cell = grid.indexOf(item.cell());
                    if (isOpenFloor(game, from)
                            && isOpenFloor(game, to)
                            && pushes(distances, grid.indexOf(to)) < pushes(distances, cell)) {
                        pushes.add(new Push(grid.indexOf(from), cell));
                    }
                }
            });
        }
        return pushes;
    }

    /**
     * Returns for each cell how many pushes take an item from there to such ground, plus 1. It searches backwards,
     * until it has met all the items that are meant for that ground.
     */
    private static CellTable pushesTo(ItemType ground, GameView game, SearchGrid grid) {
        var distances = new CellTable(grid.area());
        Set<Cell> unmet = game.items().stream()
                .filter(item -> item.type().destination().equals(Optional.of(ground)))
                .map(Item::cell)
                .collect(Collectors.toCollection(HashSet::new));
        var frontier = new ArrayDeque<>(game.cellsOf(ground));
        frontier.forEach(cell -> distances.set(grid.indexOf(cell), 1));
        for (int done = 0; done < grid.searchLimit() && !frontier.isEmpty() && !unmet.isEmpty(); done++) {
            Cell cell = frontier.remove();
            unmet.remove(cell);
            for (Direction back : Direction.ALL) {
                Cell before = game.board().beyond(cell, back);
                // A push needs a cell for the head behind the item.
                if (isOpenFloor(game, before)
                        && distances.get(grid.indexOf(before)) == 0
                        && isOpenFloor(game, game.board().beyond(before, back))) {
                    distances.set(grid.indexOf(before), distances.get(grid.indexOf(cell)) + 1);
                    frontier.add(before);
                }
            }
        }
        return distances;
    }

    private static int pushes(CellTable distances, int cell) {
        return distances.get(cell) == 0 ? SearchGrid.NEVER : distances.get(cell) - 1;
    }

    private static boolean isOpenFloor(GameView game, Cell cell) {
        return game.board().size().contains(cell) && !game.hasWall(cell);
    }
}
