package snakefx.content.twist;

import static snakefx.testing.AsciiGame.board;
import static snakefx.testing.AsciiGame.play;
import static snakefx.testing.GameAssert.assertThat;

import java.util.List;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;
import snakefx.content.goal.WinRound;
import snakefx.engine.Game;
import snakefx.engine.Rules;
import snakefx.engine.grid.Board;
import snakefx.engine.grid.Cell;
import snakefx.engine.grid.Direction;
import snakefx.engine.grid.Edges;
import snakefx.engine.grid.Size;
import snakefx.engine.state.Start;
import snakefx.engine.state.Status;
import snakefx.engine.twist.TwistSpec;
import snakefx.replay.Ending;

class RushTest {
    @Test
    void theGameEndsWithTheStepThatBringsItsTimeToAMinuteAndALevelIsNotWon() {
        Game game = board(Rush.TYPE, "; edges: wrap\n; speed: 2\n; goal: 5\n>@*...\n*.....");

        assertThat(play(game, ".".repeat(299))).is(Status.PLAYING);
        assertThat(play(game, ".")).is(Status.TIMED_OUT);
        Assertions.assertThat(game.player().alive()).isTrue();
        Assertions.assertThat(game.player().score()).isOne();
        Assertions.assertThat(Ending.of(game)).isEqualTo(Ending.TIMED_OUT);
    }

    @Test
    void aRoundGoesToTheMostPoints() {
        var rules = new Rules(
                Board.open(new Size(9, 5), Edges.WRAP),
                List.of(
                        Start.straight(new Cell(1, 1), Direction.RIGHT, 2),
                        Start.straight(new Cell(7, 3), Direction.LEFT, 2)),
                List.of(),
                20_000,
                new Rules.Apples(0, List.of(new Cell(5, 3)), 1, Rules.Refill.AT_ONCE),
                new WinRound(),
                List.of(TwistSpec.of(Rush.TYPE)));

        Assertions.assertThat(play(new Game(rules, 1), "...").winner()).hasValue(1);
    }
}
