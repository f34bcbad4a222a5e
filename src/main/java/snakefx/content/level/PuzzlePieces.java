package snakefx.content.level;

import java.util.ArrayList;
import java.util.List;
import snakefx.content.twist.Blocks;
import snakefx.content.twist.Gates;
import snakefx.content.twist.Gravity;
import snakefx.engine.grid.Board;
import snakefx.engine.grid.Cell;
import snakefx.engine.grid.CellSet;
import snakefx.engine.grid.Edges;
import snakefx.engine.state.Item;
import snakefx.engine.state.ItemType;
import snakefx.engine.state.Segment;

/** Finds what should not be idle in a puzzle: each run of spikes that touch, each block, each plate and each snake. */
public final class PuzzlePieces {
    private PuzzlePieces() {}

    /** Returns the cells of each piece. A snake is a piece only if there is another. */
    public static List<List<Cell>> of(Level level) {
        var pieces = new ArrayList<List<Cell>>();
        CellSet spikes = level.cellsMarked(String.valueOf(Gravity.SPIKE.mark()));
        Board between = Board.open(level.size(), Edges.SOLID)
                .withWalls(level.size()
                        .cells()
                        .filter(cell -> !spikes.contains(cell))
                        .toList());
        while (!spikes.isEmpty()) {
            List<Cell> run = List.copyOf(between.reachableFrom(spikes.get(0)));
            run.forEach(spikes::remove);
            pieces.add(run);
        }
        List<Item> items = level.items();
        Blocks.ALL.stream()
                .map(block -> cellsOf(block, items))
                .filter(cells -> !cells.isEmpty())
                .forEach(pieces::add);
        Gates.SETS.forEach(set -> cellsOf(set.plate(), items).forEach(plate -> pieces.add(List.of(plate))));
        List<List<Segment>> snakes = LevelDraft.of(level).snakes();
        snakes.stream()
                .filter(any -> snakes.size() > 1)
                .forEach(body -> pieces.add(body.stream().map(Segment::cell).toList()));
        return pieces;
    }

    /** Returns a level with air in place of some cells. It keeps the gravity that they may have switched on. */
    public static Level without(List<Cell> cells, Level level) {
        LevelDraft draft = LevelDraft.of(level);
        return (draft.isSideView() ? draft.withKey("twists", Gravity.TYPE.id()) : draft)
                .painted(Brush.Basic.ERASER, cells)
                .level(level.name());
    }

    private static List<Cell> cellsOf(ItemType type, List<Item> items) {
        return items.stream().filter(item -> item.is(type)).map(Item::cell).toList();
    }
}
