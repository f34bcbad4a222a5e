package snakefx.content.level;

import java.util.ArrayList;
import java.util.List;
import snakefx.engine.grid.Board;
import snakefx.engine.grid.Cell;
import snakefx.engine.grid.CellSet;
import snakefx.engine.grid.Direction;
import snakefx.engine.grid.Edges;
import snakefx.engine.grid.Size;
import snakefx.engine.state.Rng;
import snakefx.engine.state.Start;

/** Lays out the arena: a few blocks of wall, the player in the middle, and the others spread over the board. */
public final class ArenaLayout {
    private static final int LENGTH = 5;

    /** The starts lie on a lattice with so many cells between its lines, and the walls lie between those lines. */
    private static final int PITCH = 10;

    private static final List<Size> BLOCKS = List.of(new Size(2, 2), new Size(3, 1), new Size(1, 3), new Size(4, 2));
    private static final int SQUARES_PER_BLOCK = 3;

    /** No other snake starts so near to the player. */
    private static final int CLEAR_OF_PLAYER = 16;

    private ArenaLayout() {}

    /** Returns the layout, which is the same in every game so that scores compare. */
    public static Layout of(Size size, int snakes) {
        Rng rng = Rng.stream(0, "arena", 0);
        var middle = new Cell(size.width() / 2, size.height() / 2);
        var walls = new CellSet(size);
        var others = new ArrayList<Start>();
        for (Cell place :
                new Size(size.width() / PITCH, size.height() / PITCH).cells().toList()) {
            var head = new Cell(PITCH * place.x() + PITCH / 2, PITCH * place.y() + PITCH / 2);
            if (head.distanceTo(middle) >= CLEAR_OF_PLAYER) {
                others.add(rng.nextInt(others.size() + 1), Start.straight(head, rng.pick(Direction.ALL), LENGTH));
            }
            if (place.x() > 0
                    && place.y() > 0
                    && head.y() - PITCH / 2 != middle.y()
                    && rng.nextInt(SQUARES_PER_BLOCK) == 0) {
                rng.pick(BLOCKS)
                        .cells()
                        .forEach(cell -> walls.add(
                                new Cell(PITCH * place.x() + cell.x() - 1, PITCH * place.y() + cell.y() - 1)));
            }
        }
        others.add(0, Start.straight(middle, Direction.RIGHT, LENGTH));
        return new Layout(new Board(size, Edges.SOLID, walls), others.subList(0, snakes), List.of(), List.of());
    }
}
