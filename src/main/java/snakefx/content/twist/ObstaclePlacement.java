package snakefx.content.twist;

import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import snakefx.engine.grid.Cell;
import snakefx.engine.grid.Direction;
import snakefx.engine.grid.GridSearch;
import snakefx.engine.grid.Size;
import snakefx.engine.state.GameView;
import snakefx.engine.state.ItemType;
import snakefx.engine.twist.TwistContext;

/**
 * Tells where a twist may put an obstacle at random. It must not surprise a head, and it must make no dead end, because
 * a snake cannot back out of one.
 */
record ObstaclePlacement(TwistContext context) {
    private static final int CLEAR_OF_HEADS = 3;
    /** On a huge board, cells count as parted if a search of this many does not join them. */
    private static final int HUGE_BOARD_SEARCH = 256;

    boolean fits(Cell cell) {
        return context.distanceToHeads(cell) > CLEAR_OF_HEADS && makesNoDeadEnd(cell);
    }

    /** Returns whether an obstacle on a cell would leave no other cell cut off, or with one way out. */
    boolean makesNoDeadEnd(Cell cell) {
        List<Cell> obstacle = List.of(cell);
        return floorBeside(cell)
                        .filter(floor -> !hasObstacle(floor) || hasFood(floor))
                        .allMatch(floor -> waysOut(floor, obstacle).size() > 1)
                && keepsFloorJoined(obstacle);
    }

    /** Returns whether the floor would stay in one piece if all these cells were closed. */
    boolean keepsFloorJoined(List<Cell> closed) {
        return stayJoined(
                closed.stream()
                        .flatMap(cell -> waysOut(cell, closed).stream())
                        .distinct()
                        .toList(),
                closed);
    }

    /** Returns whether a cell lies past a solid edge, or has a wall that will never go away. */
    static boolean isLastingWall(GameView game, Cell cell) {
        return !game.board().size().contains(cell)
                || game.board().walls().contains(cell)
                || game.itemAt(cell)
                        .filter(item -> item.type().contact() == ItemType.Contact.BLOCK_FOR_GOOD)
                        .isPresent()
                || game.groundAt(cell).flatMap(ground -> ground.type().hazard()).isPresent();
    }

    /** Searches from one of the cells until it has met the others, which on open floor takes only a few steps. */
    private boolean stayJoined(List<Cell> cells, List<Cell> closed) {
        Size size = context.game().board().size();
        int limit = size.isHuge() ? HUGE_BOARD_SEARCH : Integer.MAX_VALUE;
        var search = new GridSearch(context.game().board(), (from, to, way, steps) -> isOpen(size.cellAt(to), closed));
        BooleanSupplier areJoined = () -> cells.stream().map(size::indexOf).allMatch(search::contains);
        search.from(cells.stream().limit(1).toList()).until(next -> search.size() > limit || areJoined.getAsBoolean());
        return areJoined.getAsBoolean();
    }

    /** Returns the open floor beside a cell, as it would be with some more cells closed. */
    private List<Cell> waysOut(Cell cell, List<Cell> closed) {
        return floorBeside(cell).filter(next -> isOpen(next, closed)).distinct().toList();
    }

    private boolean isOpen(Cell floor, List<Cell> closed) {
        return !closed.contains(floor) && !hasObstacle(floor);
    }

    private Stream<Cell> floorBeside(Cell cell) {
        return Direction.ALL.stream().flatMap(way -> context.game().board().nextFloor(cell, way).stream());
    }

    private boolean hasFood(Cell cell) {
        return context.game().itemAt(cell).filter(item -> item.type().isFood()).isPresent();
    }

    private boolean hasObstacle(Cell cell) {
        return context.isReserved(cell)
                || context.game()
                        .itemAt(cell)
                        .map(item -> item.type().contact())
                        .filter(contact ->
                                contact == ItemType.Contact.BLOCK_FOR_GOOD || contact == ItemType.Contact.PUSH)
                        .isPresent();
    }
}
