package snakefx.content;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Collections;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import snakefx.content.goal.Rival;
import snakefx.content.twist.Twists;
import snakefx.engine.Game;
import snakefx.engine.grid.Size;
import snakefx.engine.state.Segment;
import snakefx.engine.state.SnakeView;
import snakefx.testing.AsciiGame;

class MatchStartsTest {

    @Test
    void onAnOpenBoardEachPairIsTurnedAboutTheCentre() {
        var game = new Game(
                against(Setup.of(Mode.CLASSIC).withSize(new Size(10, 7)), 3).rules(), 1);

        assertThat(AsciiGame.drawing(game).replace('*', '.')).isEqualTo("""
                ..........
                .......@<<
                >>@.......
                ..........
                .......@<<
                >>@.......
                ..........
                """);
    }

    @ParameterizedTest
    @EnumSource(Mode.class)
    void fourSnakesStartSafelyOnTheSmallestBoard(Mode mode) {
        assertSafe(against(Setup.of(mode).withSize(new Size(6, 5)), 3));
    }

    @ParameterizedTest
    @MethodSource("snakefx.testing.Mazes#all")
    void fourSnakesStartSafelyInEveryMaze(Maze maze) {
        assertSafe(against(Setup.of(Mode.CLASSIC, maze.level().bare()), 3));
    }

    @Test
    void aLevelWithNoRoomIsRefused() {
        assertThatThrownBy(() -> against(AsciiGame.setup("######\n>>@...\n######"), 1))
                .hasMessage("there is no room for 2 snakes to start");
    }

    @Test
    void peacefulIsForOnePlayer() {
        assertThatThrownBy(() -> against(Setup.of(Mode.CLASSIC).withTwists(Set.of(Twists.byId("peaceful"))), 1))
                .hasMessageContaining("peaceful is for one player");
    }

    private static Setup against(Setup setup, int rivals) {
        return setup.withMatch(MatchSetup.against(Collections.nCopies(rivals, Rival.FRIEND)));
    }

    private static void assertSafe(Setup setup) {
        var game = new Game(setup.rules(), 1);
        assertThat(game.snakes()).extracting(snake -> snake.head().y()).doesNotHaveDuplicates();
        assertThat(game.snakes())
                .flatExtracting(SnakeView::segments)
                .extracting(Segment::cell)
                .doesNotHaveDuplicates();

        AsciiGame.play(game, "..");

        assertThat(game.living()).hasSize(4);
    }
}
