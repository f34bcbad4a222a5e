package snakefx.ui;

import static javafx.scene.input.KeyCode.RIGHT;
import static javafx.scene.input.KeyCode.SPACE;
import static javafx.scene.input.KeyCode.TAB;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import snakefx.content.Mode;
import snakefx.content.Rival;
import snakefx.content.Setup;
import snakefx.content.Theme;
import snakefx.engine.grid.Cell;
import snakefx.engine.grid.Size;
import snakefx.player.Option;
import snakefx.player.Settings;
import snakefx.replay.Turns;
import snakefx.session.Phase;
import snakefx.session.Run;
import snakefx.ui.app.Router;
import snakefx.ui.audio.Music;
import snakefx.ui.board.BoardView;

class MusicAndMouseTest extends WindowTest {
    @Test
    void theMusicFollowsTheScreenAndDipsInAPause() {
        open(Router::home);
        double usual = Settings.DEFAULTS.musicLoudness();
        await(() -> Map.entry(Music.MENU, usual).equals(music));

        robot.interact(() -> router.play(Setup.of(Mode.ORCHARD)));
        press(RIGHT);
        await(() -> Map.entry(Music.of(Theme.ORCHARD), usual).equals(music));
        press(SPACE);
        await(() -> music.getValue() > 0 && music.getValue() < usual / 2);
        press(KeyCode.M);
        await(() -> music.getValue() == 0);
    }

    @Test
    void theMouseSteersOnlyOnceItIsTurnedOn() {
        var run = new Run(Setup.of(Mode.CLASSIC));
        open(it -> it.play(run));
        robot.moveTo("#board").moveBy(0, -150).clickOn();
        assertThat(run.session().phase()).isEqualTo(Phase.READY);

        profile.settings().change(old -> old.with(Option.MOUSE_STEERING, true));
        settle();
        robot.moveBy(1, 0).clickOn();
        steps(7, 135);

        assertThat(run.recording().replay().turns()).containsExactly(new Turns("4U"));
    }

    @Test
    void aLargeBoardIsFollowedAndTabShowsAllOfIt() {
        play(Setup.of(Mode.CLASSIC).withSize(new Size(300, 300)));
        awaitShown("Whole board");
        BoardView board = node("#board");
        assertThat(onFx(() -> board.cellAt(board.getWidth() / 2, board.getHeight() / 2)))
                .isEqualTo(new Cell(75, 150));

        press(RIGHT);
        steps(9, 135);
        pass(134);
        assertThat(onFx(() -> board.cellAt(board.getWidth() / 2, board.getHeight() / 2)))
                .isEqualTo(new Cell(85, 150));

        press(TAB);
        assertThat(onFx(() -> board.cellAt(board.getWidth() / 2, board.getHeight() / 2))
                        .distanceTo(new Cell(150, 150)))
                .isLessThan(3);
    }

    @Test
    void twoPeopleAlwaysSeeTheWholeBoard() {
        play(Setup.of(Mode.CLASSIC).withSize(new Size(100, 100)).withRivals(List.of(Rival.FRIEND)));
        press(TAB);

        assertThat(this.<BoardView>node("#board").followsProperty().get()).isFalse();
        assertThat(shown()).doesNotContain("Whole board", "Follow");
    }
}
