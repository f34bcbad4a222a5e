package snakefx.content.twist;

import java.util.ArrayDeque;
import java.util.List;
import java.util.stream.Stream;
import snakefx.engine.Twist;
import snakefx.engine.TwistContext;
import snakefx.engine.grid.Board;
import snakefx.engine.grid.Cell;
import snakefx.engine.grid.CellSet;
import snakefx.engine.grid.Direction;
import snakefx.engine.state.GameView;
import snakefx.engine.state.Item;
import snakefx.engine.state.Rng;

/** The 1st, 3rd, 5th... apple each drop a block, where it neither takes a head by surprise nor makes a dead end. */
final class Wall implements Twist {
    private static final int CLEAR_OF_HEADS = 3;

    private final TwistContext context;
    private final GameView game;
    private final Rng rng;
    private int eaten;
    private int due;

    Wall(TwistContext context) {
        this.context = context;
        this.game = context.game();
        this.rng = context.stream("wall");
    }

    @Override
    public void onItemTaken(int snake, Item thing) {
        if (thing.kind() == Item.Kind.APPLE) {
            due += ++eaten % 2;
        }
    }

    @Override
    public void afterStep() {
        for (; due > 0; due--) {
            context.drawFree(rng, this::fits).ifPresent(cell -> context.put(new Item(Item.Kind.BLOCK, cell)));
        }
    }

    private boolean fits(Cell cell) {
        List<Cell> beside = waysOut(cell, cell);
        return context.distanceToHeads(cell) > CLEAR_OF_HEADS
                && !touchesBlock(cell)
                && beside.stream().allMatch(floor -> waysOut(floor, cell).size() > 1)
                && stayJoined(beside, cell);
    }

    private boolean touchesBlock(Cell cell) {
        Board board = game.board();
        return Direction.ALL.stream()
                .flatMap(way -> board.next(cell, way).stream()
                        .flatMap(side -> Stream.concat(Stream.of(side), board.next(side, way.clockwise()).stream())))
                .anyMatch(this::isBlock);
    }

    /** Searches from one of the cells until it has met the others, which in the open is at once. */
    private boolean stayJoined(List<Cell> cells, Cell block) {
        var frontier = new ArrayDeque<>(cells.subList(0, Math.min(1, cells.size())));
        var reached = new CellSet(game.board().size(), frontier);
        while (!frontier.isEmpty() && !reached.containsAll(cells)) {
            waysOut(frontier.remove(), block).stream().filter(reached::add).forEach(frontier::add);
        }
        return reached.containsAll(cells);
    }

    /** The floor beside a cell, once {@code block} has dropped. */
    private List<Cell> waysOut(Cell cell, Cell block) {
        return Direction.ALL.stream()
                .flatMap(way -> game.board().nextFloor(cell, way).stream())
                .filter(next -> !next.equals(block) && !isBlock(next))
                .distinct()
                .toList();
    }

    private boolean isBlock(Cell cell) {
        return game.has(Item.Kind.BLOCK, cell);
    }
}
