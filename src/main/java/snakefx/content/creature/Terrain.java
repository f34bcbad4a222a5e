package snakefx.content.creature;

import java.util.List;
import java.util.stream.Stream;
import snakefx.engine.grid.Cell;
import snakefx.engine.grid.Direction;
import snakefx.engine.state.GameView;
import snakefx.engine.state.Item;
import snakefx.engine.state.ItemType;

/**
 * Tells creatures where they can go. They keep to bare or slippery floor, so doorways and gates hold them in a room.
 */
record Terrain(GameView game) {
    Cell beside(Cell cell, Direction way) {
        return game.board().beyond(cell, way);
    }

    Cell ahead(Creature creature) {
        return beside(creature.cell(), creature.facing());
    }

    /** Returns whether a cell could be walked over, if no snake and no creature were on it. */
    boolean isFloor(Cell cell) {
        return game.board().size().contains(cell)
                && !game.hasWall(cell)
                && game.groundAt(cell)
                        .filter(ground -> !ground.type().isSlippery())
                        .isEmpty()
                && game.itemAt(cell)
                        .filter(item -> !item.type().isCreature() && !isLitter(item))
                        .isEmpty();
    }

    /** Returns whether a creature can stand on a cell now, if it treads down an apple or a scale there. */
    boolean isPassable(Cell cell) {
        return isFloor(cell)
                && !game.hasBody(cell)
                && game.itemAt(cell).filter(item -> item.type().isCreature()).isEmpty();
    }

    boolean isEmpty(Cell cell) {
        return isPassable(cell) && game.itemAt(cell).isEmpty();
    }

    /** Returns whether a cell and the eight round it are floor, so that a snake can go all round it. */
    boolean isInTheOpen(Cell cell) {
        List<Cell> square = game.board().squareRound(cell);
        return square.size() == 9 && square.stream().allMatch(this::isFloor);
    }

    /** Returns the floor in a straight line from a cell, without that cell. */
    List<Cell> line(Cell from, Direction way, int longest) {
        return Stream.iterate(beside(from, way), cell -> isFloor(cell) && !cell.equals(from), cell -> beside(cell, way))
                .limit(longest)
                .toList();
    }

    /** Returns the direction in which a cell mostly lies from another. */
    static Direction towards(Cell from, Cell to) {
        int across = to.x() - from.x();
        int down = to.y() - from.y();
        if (Math.abs(across) >= Math.abs(down)) {
            return across < 0 ? Direction.LEFT : Direction.RIGHT;
        }
        return down < 0 ? Direction.UP : Direction.DOWN;
    }

    static boolean areInLine(Cell one, Cell other) {
        return one.x() == other.x() || one.y() == other.y();
    }

    /** Returns the four directions, with straight on first and backwards last. */
    static List<Direction> waysFrom(Direction facing) {
        return List.of(facing, facing.clockwise(), facing.counterclockwise(), facing.opposite());
    }

    /** An apple that a twist has tagged belongs to that twist. */
    private static boolean isLitter(Item item) {
        return item.is(ItemType.APPLE)
                ? item.tags().isEmpty()
                : item.type().growth() > 0 && item.type().points() == 0;
    }
}
