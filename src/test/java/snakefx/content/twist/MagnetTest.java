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
import snakefx.engine.twist.TwistSpec;

class MagnetTest {
    @Test
    void anAppleMovesAcrossTheHeadingFirstAndThenAlongIt() {
        Game game = board(Magnet.TYPE, """
                >@.......
                .........
                .....*...
                """);

        assertThat(play(game, ".")).looksLike(".>@......\n.........\n.....*...\n");
        assertThat(play(game, ".")).looksLike("..>@.....\n.....*...\n.........\n");
        assertThat(play(game, ".")).looksLike("...>@*...\n.........\n.........\n");
        assertThat(play(board(Magnet.TYPE, ">@....*\n......."), ".")).looksLike(".>@..*.\n.......\n");
    }

    @Test
    void anAppleBesideTheHeadStaysSoThatATurnEatsIt() {
        Game game = board(Magnet.TYPE, ">@....\n..*...\n......");

        assertThat(play(game, ".")).looksLike(".>@...\n..*...\n......\n");
        Assertions.assertThat(play(game, "D.").player().applesEaten()).isEqualTo(1);
    }

    @Test
    void anAppleWhoseWayIsClosedStays() {
        assertThat(play(board(Magnet.TYPE, ">@...\n...#.\n...*."), ".")).looksLike(".>@..\n...#.\n...*.\n");
    }

    @Test
    void anAppleThatTwoHeadsPullStays() {
        var apple = new Cell(4, 2);
        var rules = new Rules(
                Board.open(new Size(9, 5), Edges.SOLID),
                List.of(
                        Start.straight(new Cell(1, 1), Direction.RIGHT, 2),
                        Start.straight(new Cell(7, 3), Direction.LEFT, 2)),
                List.of(),
                100,
                new Rules.Apples(0, List.of(apple), 1, Rules.Refill.AT_ONCE),
                new WinRound(),
                List.of(TwistSpec.of(Magnet.TYPE)));

        Assertions.assertThat(play(new Game(rules, 1), ".").apples()).containsExactly(apple);
    }
}
