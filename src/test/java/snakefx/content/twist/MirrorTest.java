package snakefx.content.twist;

import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static snakefx.testing.AsciiGame.board;
import static snakefx.testing.AsciiGame.play;
import static snakefx.testing.GameAssert.assertThat;

import java.util.List;
import java.util.Set;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;
import snakefx.content.MatchSetup;
import snakefx.content.Mode;
import snakefx.content.Setup;
import snakefx.content.goal.Rival;
import snakefx.engine.Game;
import snakefx.engine.state.SnakeView;
import snakefx.engine.state.Status;
import snakefx.replay.Ending;
import snakefx.testing.AsciiGame;

class MirrorTest {
    @Test
    void theSecondSnakeGoesTheOppositeWayAndAnAppleThatItEatsCountsForBoth() {
        Game game = board(Mirror.TYPE, """
                ; apples: 1
                >@.....
                .......
                .......
                *...*..
                .......
                """);

        assertThat(play(game, ".D.")).looksLike("""
                .>v....
                ..@....
                .......
                *...@..
                ....^<.
                """);
        Assertions.assertThat(game.snakes()).extracting(SnakeView::score).containsExactly(1, 0);
    }

    @Test
    void theGameIsOverIfEitherDies() {
        Game game = play(board(Mirror.TYPE, ">@...*\n......\n...#.."), ".");

        assertThat(game).is(Status.DEAD);
        Assertions.assertThat(Ending.of(game)).isEqualTo(Ending.WALL);
    }

    @Test
    void onlyCellsWhoseTurnedCellIsOtherFloorGetItemsOrAreRoom() {
        Game game = board(Mirror.TYPE, "; apples: 99\n>@..#\n.....\n.....");

        assertThat(game).looksLike(">@**#\n**.**\n.**@<\n");
        Assertions.assertThat(game.room()).isEqualTo(12);
    }

    @Test
    void bothLengthsFillTheBoard() {
        assertThat(play(board(Mirror.TYPE, ">@*\n..."), ".")).is(Status.WON);
    }

    @Test
    void withoutADrawnSnakeTheTwoStartAsInAMatch() {
        Setup pocket = Setup.of(Mode.POCKET);

        Assertions.assertThat(new Game(pocket.withTwists(Set.of(Mirror.TYPE)).rules(), 1)
                        .snakes().stream().map(SnakeView::head).toList())
                .isEqualTo(new Game(
                                pocket.withMatch(MatchSetup.against(List.of(Rival.EASY)))
                                        .rules(),
                                1)
                        .snakes().stream().map(SnakeView::head).toList());
    }

    @Test
    void aLevelWithNoRoomForTheSecondStartRefusesTheTwist() {
        assertThatThrownBy(() -> AsciiGame.setup(">@..\n...#").withTwists(Set.of(Mirror.TYPE)))
                .hasMessageContaining("no room");
    }
}
