package snakefx.bot;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Optional;
import snakefx.engine.grid.Cell;
import snakefx.engine.grid.Direction;
import snakefx.engine.state.GameView;
import snakefx.engine.state.Item;
import snakefx.engine.state.ItemType;

/** Finds the pushes that bring an item nearer to the ground that it is meant for. */
final class PushPlanner {
    /** A head on the cell {@code from} pushes the item on the cell {@code item}. */
    record Push(int from, int item) {}

    private PushPlanner() {}

    static boolean hasWork(GameView game) {
        return game.apples().isEmpty()
                && game.items().stream()
                        .anyMatch(item -> item.type().destination().isPresent());
    }

    static List<Push> usefulPushes(GameView game, SearchGrid grid) {
        var pushes = new ArrayList<Push>();
        var distancesByGround = new HashMap<ItemType, int[]>();
        for (Item item : game.items()) {
            item.type().destination().ifPresent(ground -> {
                int[] distances = distancesByGround.computeIfAbsent(ground, type -> pushesTo(type, game, grid));
                for (Direction way : Direction.ALL) {
                    Optional<Cell> from = openFloor(game, item.cell(), way.opposite());
                    Optional<Cell> to = openFloor(game, item.cell(), way);
                    int cell = grid.indexOf(item.cell());
                    if (from.isPresent() && to.isPresent() && distances[grid.indexOf(to.get())] < distances[cell]) {
                        pushes.add(new Push(grid.indexOf(from.get()), cell));
                    }
                }
            });
        }
        return pushes;
    }

    /** Returns for each cell how many pushes take an item from there to such ground. It searches backwards. */
    private static int[] pushesTo(ItemType ground, GameView game, SearchGrid grid) {
        int[] distances = new int[grid.area()];
        Arrays.fill(distances, SearchGrid.NEVER);
        var frontier = new ArrayDeque<>(game.ground().stream()
                .filter(piece -> piece.is(ground))
                .map(Item::cell)
                .toList());
        frontier.forEach(cell -> distances[grid.indexOf(cell)] = 0);
        while (!frontier.isEmpty()) {
            Cell cell = frontier.remove();
            for (Direction back : Direction.ALL) {
                // A push needs a cell for the head behind the item.
                openFloor(game, cell, back)
                        .filter(before -> distances[grid.indexOf(before)] == SearchGrid.NEVER
                                && openFloor(game, before, back).isPresent())
                        .ifPresent(before -> {
                            distances[grid.indexOf(before)] = distances[grid.indexOf(cell)] + 1;
                            frontier.add(before);
                        });
            }
        }
        return distances;
    }

    private static Optional<Cell> openFloor(GameView game, Cell from, Direction way) {
        return game.board().next(from, way).filter(cell -> !game.hasWall(cell));
    }
}
