package snakefx.ui.screen.home;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import javafx.beans.value.ObservableValue;
import org.junit.jupiter.api.Test;
import snakefx.content.Maze;
import snakefx.content.Mode;
import snakefx.content.Setup;
import snakefx.engine.grid.Direction;
import snakefx.input.ScreenCommand;
import snakefx.profile.ScoredPlay;
import snakefx.session.Run;
import snakefx.testing.AsciiGame;
import snakefx.testing.Runs;
import snakefx.ui.screen.ViewModelTest;

class HomeViewModelTest extends ViewModelTest {
    @Test
    void theNotesFollowTheStoredDataAndPlayStartsTheLastGame() {
        HomeViewModel model = open();
        Setup meadow = Setup.of(Mode.MEADOW);

        profile.settings().change(old -> old.withLastGame(meadow));
        profile.scores().change(book -> book.with(Runs.run("a", Runs.MEADOW, 12, 1)));
        profile.campaign().change(old -> old.withWin(Maze.FIRST_STEPS, 1));
        give(model, ScreenCommand.PLAY);

        assertThat(List.of(model.playNote(), model.scoresNote(), model.campaignNote(), model.dailyNote()))
                .extracting(ObservableValue::getValue)
                .containsExactly("Meadow · 16×5", "best 12", "1 of 20", "not played yet");
        assertThat(routed).containsExactly(List.of("play", meadow));
    }

    @Test
    void aRunThatWasLeftIsOffered() {
        var play = new ScoredPlay(new Run(AsciiGame.setup(">@*.\n...*")), profile.runs());
        play.run().session().steer(0, Direction.RIGHT, 0);
        play.leave();

        HomeViewModel model = open();
        settle();

        assertThat(model.continueNote().get()).isEqualTo("test · 1");
    }

    private HomeViewModel open() {
        return new HomeViewModel(
                context, profile.scores(), profile.campaign(), profile.runs(), routes(HomeViewModel.Routes.class));
    }
}
