package snakefx.ui;

import static javafx.scene.input.KeyCode.DOWN;
import static javafx.scene.input.KeyCode.ENTER;
import static javafx.scene.input.KeyCode.ESCAPE;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import snakefx.content.MatchSetup;
import snakefx.content.Mode;
import snakefx.content.Setup;
import snakefx.content.goal.Rival;
import snakefx.content.level.Catalogue;
import snakefx.content.match.MatchKind;
import snakefx.engine.Game;
import snakefx.engine.grid.Direction;
import snakefx.engine.grid.Size;
import snakefx.engine.state.SnakeView;
import snakefx.player.Lineup;
import snakefx.replay.Playback;
import snakefx.storage.DataFolder;
import snakefx.storage.file.StorageException;
import snakefx.testing.Matches;
import snakefx.ui.app.Router;
import snakefx.ui.board.BoardView;

class MatchScreenTest extends WindowTest {
    private static final long COUNT = 2100;
    private static final long STEP = 135;
    private static final Setup CLASSIC = Setup.of(Mode.CLASSIC).withSeed(1);

    @Test
    void twoPeoplePlayAMatchThatIsRecordedButNotScored() throws StorageException {
        play(Lineup.of(CLASSIC.withSize(new Size(12, 5)).withMatch(MatchSetup.against(List.of(Rival.FRIEND)))));
        assertThat(shown()).contains("3", "WASD", "Arrows");

        crash(KeyCode.W);
        assertThat(text("#outcome")).isEqualTo("Player 2 takes the round");
        assertThat(text("#reason")).isEqualTo("Player 1 ran into the edge");
        for (int round = 0; round < 3; round++) {
            pass(2600, 1);
            crash(DOWN);
        }
        pass(2600, 1);
        assertThat(shown()).contains("Player 1 wins the match", "3 rounds", "1 round", "Player 1: 1   ·   Player 2: 0");
        assertThat(storedRuns()).isEmpty();

        pass(2000);
        press(ENTER);
        assertThat(text("#round")).isEqualTo("ROUND 1");

        close();
        open(Router::recentGames);
        press(ENTER);
        awaitShown("Round 1 of 4");
    }

    @Test
    void fourPeopleTakeSeatsWithTheirOwnKeysAndKeysPressedTogetherAllCount() throws StorageException {
        open(it -> {
            profile.settings()
                    .change(old -> old.withLineup(
                            Lineup.EMPTY.withKind(MatchKind.LAST).withOptions(CLASSIC.withSize(new Size(30, 30)), 1)));
            it.versus();
        });
        press(KeyCode.W, KeyCode.UP, KeyCode.I, KeyCode.NUMPAD8, ENTER);
        pass(1, COUNT, STEP);

        robot.press(KeyCode.W, KeyCode.UP, KeyCode.K, KeyCode.NUMPAD2);
        pass(STEP);
        robot.release(new KeyCode[0]);
        steps(30, STEP);
        settle();

        var matches = new DataFolder(folder).matches();
        Game round = Playback.toEnd(
                        matches.read(matches.ids().get(0)).match().rounds().get(0))
                .game();
        assertThat(round.snakes())
                .extracting(SnakeView::heading)
                .containsExactly(Direction.UP, Direction.UP, Direction.DOWN, Direction.DOWN);
    }

    @Test
    void theLastLineUpIsTwoKeysFromHome() {
        open(Router::versus);
        press(KeyCode.W, KeyCode.B, ENTER);
        close();

        open(Router::home);
        press(KeyCode.V, ENTER);

        assertThat(shown()).contains("ROUND 1", "Noodle");
    }

    @Test
    void theOptionsShowEveryPlayerInTheirOwnSkin() {
        open(Router::versus);
        press(KeyCode.W, KeyCode.B, KeyCode.B, KeyCode.B, KeyCode.B, KeyCode.B, KeyCode.B, KeyCode.B);
        activate("#options");
        pass(1, 20);

        assertThat(this.<BoardView>node("#board").lookProperty().get().skins())
                .hasSize(8)
                .doesNotHaveDuplicates();
    }

    @Test
    void aPauseEndsWithACount() {
        play(Lineup.of(CLASSIC.withMatch(MatchSetup.against(List.of(Rival.EASY)))));
        pass(1, COUNT, STEP);

        press(ESCAPE);
        assertThat(shown()).contains("Paused");
        press(ESCAPE);

        assertThat(text("#count")).isEqualTo("3");
    }

    /** Waits until just before the count ends, and steers one snake into the edge. */
    private void crash(KeyCode key) {
        pass(1, COUNT - 10);
        press(key);
        pass(10, 1, STEP, STEP, STEP, 100);
    }

    @Test
    void aCupShowsACardBeforeEachRoundThenItsTableAndEndsOnAPodium() {
        open(it -> {
            profile.settings().change(old -> old.withTwistsMet(Catalogue.TWISTS));
            startMatch(it, Matches.ofBots(MatchKind.CUP, 8).withOptions(CLASSIC.withSpeed(9), 2));
        });
        pass(1);
        assertThat(shown()).contains("ROUND 1 OF 2").doesNotContain("+0");
        press(ENTER);
        pass(1);
        assertThat(shown()).doesNotContain("ROUND 1 OF 2").contains("3");
        passUntilShown("ROUND 2 OF 2");
        assertThat(shown()).contains("+8", "Fang");
        passUntilShown("Rematch");
        assertThat(text("#winner")).endsWith(" wins the cup");
        assertThat(text("#others")).contains("5. ", "8. ");
    }

    private void passUntilShown(String text) {
        for (int frames = 0; frames < 2000 && !shown().contains(text); frames++) {
            pass(250);
        }
        assertThat(shown()).contains(text);
    }
}
