package snakefx.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static snakefx.engine.grid.Direction.DOWN;
import static snakefx.engine.grid.Direction.LEFT;
import static snakefx.engine.grid.Direction.RIGHT;

import java.util.List;
import org.junit.jupiter.api.Test;
import snakefx.content.goal.WinRound;
import snakefx.engine.grid.Board;
import snakefx.engine.grid.Cell;
import snakefx.engine.grid.Direction;
import snakefx.engine.grid.Edges;
import snakefx.engine.grid.Size;
import snakefx.engine.state.GameEvent;
import snakefx.engine.state.SnakeView;
import snakefx.engine.state.Start;
import snakefx.engine.state.Status;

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
        Game game =
                game(1, List.of(new Cell(0, 0)), snake(6, 7, RIGHT, 2), snake(8, 8, DOWN, 3), snake(2, 2, RIGHT, 2));

        game.step();
        game.step();

        assertThat(game.snakes()).extracting(SnakeView::alive).containsExactly(true, false, true);
        assertThat(game.player().head()).isEqualTo(new Cell(8, 7));
    }

    @Test
    void aRoundGoesToTheLastSnakeAliveWhateverItsScore() {
        Game game = game(1, List.of(new Cell(8, 1)), snake(7, 1, RIGHT, 2), snake(2, 5, RIGHT, 2));

        game.step();

        assertThat(game.step()).contains(new GameEvent.Won(1));
        assertThat(game.winner()).hasValue(1);
    }

    @Test
    void aRoundInWhichAllDieAtOnceIsDrawn() {
        Game game = game(1, List.of(FAR), snake(2, 2, RIGHT, 2), snake(4, 2, LEFT, 2));

        game.step();

        assertThat(game.status()).isEqualTo(Status.DRAWN);
        assertThat(game.winner()).isEmpty();
    }

    @Test
    void twentyPointsEndARoundWhichIsDrawnIfBothHaveThem() {
        Start upper = snake(2, 1, RIGHT, 2);
        Start lower = snake(2, 5, RIGHT, 2);
        Game one = game(20, List.of(new Cell(3, 5)), upper, lower);
        Game both = game(20, List.of(new Cell(3, 5), new Cell(3, 1)), upper, lower);

        one.step();
        both.step();

        assertThat(one.winner()).hasValue(1);
        assertThat(both.status()).isEqualTo(Status.DRAWN);
    }

    @Test
    void afterTwoThousandStepsARoundGoesToTheHigherScore() {
        Game game = game(1, List.of(new Cell(3, 1), FAR), snake(2, 1, RIGHT, 2), snake(2, 5, RIGHT, 2));

        for (Direction way = RIGHT; game.status() == Status.PLAYING; way = way.clockwise()) {
            game.steer(0, way);
            game.steer(1, way);
            game.step();
        }

        assertThat(game.steps()).isEqualTo(2000);
        assertThat(game.winner()).hasValue(0);
    }

    private static Start snake(int x, int y, Direction heading, int length) {
        return Start.straight(new Cell(x, y), heading, length);
    }

    private static Game game(int points, List<Cell> first, Start... snakes) {
        var apples = new Rules.Apples(1, first, points, Rules.Refill.AT_ONCE);
        Board board = Board.open(new Size(9, 9), Edges.SOLID);
        return new Game(new Rules(board, List.of(snakes), List.of(), 100, apples, new WinRound(), List.of()), 1);
    }

    private static List<Boolean> survivors(Start first, Start second, Cell apple) {
        Game game = game(1, List.of(apple), first, second);
        game.step();
        return game.snakes().stream().map(SnakeView::alive).toList();
    }
}
