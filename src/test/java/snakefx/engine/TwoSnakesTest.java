package snakefx.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static snakefx.engine.Direction.DOWN;
import static snakefx.engine.Direction.LEFT;
import static snakefx.engine.Direction.RIGHT;

import java.util.List;
import java.util.OptionalInt;
import org.junit.jupiter.api.Test;

class TwoSnakesTest {
    private static final Cell FAR = new Cell(8, 8);

    @Test
    void headsThatPickOneCellBothDie() {
        assertThat(survivors(snake(2, 2, RIGHT, 2), snake(4, 2, LEFT, 2), FAR)).containsExactly(false, false);
    }

    @Test
    void headsCannotSwapCells() {
        assertThat(survivors(snake(2, 2, RIGHT, 1), snake(3, 2, LEFT, 1), FAR)).containsExactly(false, false);
    }

    @Test
    void anotherSnakesTailMayBeFollowedUnlessThatSnakeEats() {
        Start follower = snake(2, 2, RIGHT, 2);
        Start leader = snake(3, 3, DOWN, 2);

        assertThat(survivors(follower, leader, FAR)).containsExactly(true, true);
        assertThat(survivors(leader, follower, FAR)).containsExactly(true, true);
        assertThat(survivors(follower, leader, new Cell(3, 4))).containsExactly(false, true);
    }

    @Test
    void aDeadSnakeBlocksNothingAfterItsLastStep() {
        Game game = game(snake(6, 7, RIGHT, 2), snake(8, 8, DOWN, 3), new Cell(0, 0));

        game.step();
        game.step();

        assertThat(game.snakes()).extracting(SnakeView::alive).containsExactly(true, false);
        assertThat(game.player().head()).isEqualTo(new Cell(8, 7));
    }

    private static Start snake(int x, int y, Direction heading, int length) {
        return Start.straight(new Cell(x, y), heading, length);
    }

    private static Game game(Start first, Start second, Cell apple) {
        var apples = new Rules.Apples(1, List.of(apple), 1, Rules.Refill.AT_ONCE);
        Board board = Board.open(new Size(9, 9), Edges.SOLID);
        return new Game(new Rules(board, List.of(first, second), 100, apples, OptionalInt.empty()), 1);
    }

    private static List<Boolean> survivors(Start first, Start second, Cell apple) {
        Game game = game(first, second, apple);
        game.step();
        return game.snakes().stream().map(SnakeView::alive).toList();
    }
}
