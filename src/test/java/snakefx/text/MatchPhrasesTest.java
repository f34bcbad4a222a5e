package snakefx.text;

import static org.assertj.core.api.Assertions.assertThat;
import static snakefx.engine.grid.Direction.RIGHT;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import snakefx.content.MatchSetup;
import snakefx.content.Mode;
import snakefx.content.Setup;
import snakefx.content.goal.Rival;
import snakefx.content.goal.WinRound;
import snakefx.engine.Game;
import snakefx.engine.Rules;
import snakefx.engine.grid.Board;
import snakefx.engine.grid.Cell;
import snakefx.engine.grid.Edges;
import snakefx.engine.grid.Size;
import snakefx.engine.state.Start;

class MatchPhrasesTest {
    private final MatchPhrases phrases = new MatchPhrases(
            Words.ENGLISH, Setup.of(Mode.CLASSIC).withMatch(MatchSetup.against(List.of(Rival.FRIEND))));

    @ParameterizedTest
    @ValueSource(ints = {20, 24})
    void aRoundWonOnPointsNamesItsTarget(int pointsOfTheApple) {
        var apples = new Rules.Apples(1, List.of(new Cell(3, 1)), pointsOfTheApple, Rules.Refill.AT_ONCE);
        List<Start> snakes =
                List.of(Start.straight(new Cell(2, 1), RIGHT, 2), Start.straight(new Cell(2, 5), RIGHT, 2));
        Board board = Board.open(new Size(9, 9), Edges.SOLID);
        var round = new Game(new Rules(board, snakes, List.of(), 100, apples, new WinRound(), List.of()), 1);

        round.step();

        assertThat(phrases.reason(round)).isEqualTo("The first to reach 20 points");
    }
}
