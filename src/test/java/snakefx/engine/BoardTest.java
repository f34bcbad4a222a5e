package snakefx.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import snakefx.engine.grid.Board;
import snakefx.engine.grid.Cell;
import snakefx.engine.grid.Direction;
import snakefx.engine.grid.Edges;
import snakefx.engine.grid.Size;

class BoardTest {
    @Property(seed = "1", tries = 300)
    void theSearchesOfTheFloorAgreeWithAPlainWalk(@ForAll long seed) {
        Board board = board(seed);
        List<Cell> floor = board.size()
                .cells()
                .filter(cell -> !board.walls().contains(cell))
                .toList();

        floor.forEach(cell -> assertThat(board.reachableFrom(cell)).isEqualTo(walk(board, cell)));
        assertThat(board.largestConnectedFloor())
                .isEqualTo(floor.stream()
                        .map(cell -> walk(board, cell))
                        .max(Comparator.comparingInt(Set::size))
                        .orElse(Set.of()));
    }

    @Property(seed = "2", tries = 300)
    void theCellsWithinADistanceAreThoseThatFarAtMost(@ForAll long seed, @ForAll @IntRange(max = 14) int distance) {
        Board board = board(seed);
        var centre = new Cell(1, 0);

        assertThat(board.within(distance, List.of(centre)))
                .containsExactlyElementsOf(board.size()
                        .cells()
                        .filter(cell -> board.distance(centre, cell) <= distance)
                        .toList());
    }

    @Property(seed = "3", tries = 50)
    void boardsAreEqualByTheirWallsWhichCannotBeChanged(@ForAll long seed) {
        Board board = board(seed);
        var walls = new HashSet<>(board.walls());
        var corner = new Cell(0, 0);

        assertThat(new Board(board.size(), board.edges(), walls))
                .isEqualTo(board)
                .hasSameHashCodeAs(board);
        if (!walls.remove(corner)) {
            walls.add(corner);
        }
        assertThat(new Board(board.size(), board.edges(), walls)).isNotEqualTo(board);
        assertThatThrownBy(board.walls()::clear).isInstanceOf(UnsupportedOperationException.class);
    }

    private static Board board(long seed) {
        var random = new Random(seed);
        var size = new Size(2 + random.nextInt(11), 2 + random.nextInt(11));
        int tenths = random.nextInt(7);
        return new Board(
                size,
                random.nextBoolean() ? Edges.WRAP : Edges.SOLID,
                size.cells().filter(cell -> random.nextInt(10) < tenths).collect(Collectors.toSet()));
    }

    private static Set<Cell> walk(Board board, Cell start) {
        var cells = new ArrayList<>(List.of(start));
        var seen = new HashSet<>(cells);
        for (int i = 0; i < cells.size(); i++) {
            for (Direction way : Direction.ALL) {
                board.nextFloor(cells.get(i), way).filter(seen::add).ifPresent(cells::add);
            }
        }
        return seen;
    }
}
