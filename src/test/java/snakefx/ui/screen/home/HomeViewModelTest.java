package snakefx.ui.screen.home;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Set;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.value.ObservableValue;
import org.junit.jupiter.api.Test;
import snakefx.content.Maze;
import snakefx.content.Mode;
import snakefx.content.Setup;
import snakefx.content.twist.Twists;
import snakefx.engine.grid.Direction;
import snakefx.input.ScreenCommand;
import snakefx.profile.ScoredPlay;
import snakefx.session.Run;
import snakefx.testing.AsciiGame;
import snakefx.testing.Mazes;
import snakefx.testing.Runs;
import snakefx.ui.screen.ViewModelTest;

class HomeViewModelTest extends ViewModelTest {
    @Test
    void theNotesFollowTheStoredDataAndPlayStartsTheLastGame() {
        HomeViewModel model = open();
        Setup meadow = Setup.of(Mode.MEADOW);

        profile.settings().change(old -> old.withLastGame(meadow));
        profile.scores().change(book -> book.with(Runs.run("a", Runs.MEADOW, 12, 1)));
        profile.campaign().change(old -> old.withWin(Mazes.FIRST_STEPS, 1, 0));
        give(model, ScreenCommand.PLAY);

        assertThat(List.of(model.puzzlesNote(), model.campaignNote(), model.dailyNote()))
                .extracting(ObservableValue::getValue)
                .containsExactly("0 of 90 solved", "3 of " + 3 * Maze.ALL.size() + " stars", "not played yet");
        assertThat(model.start().getValue()).isEqualTo(new HomeViewModel.Start("Play", "Meadow", "16×5\nbest 12"));
        assertThat(routed).containsExactly(List.of("play", meadow));
    }

    @Test
    void aRunThatWasLeftIsOffered() {
        var play = new ScoredPlay(new Run(AsciiGame.setup(">@*.\n...*")), profile.runs());
        play.run().session().steer(0, Direction.RIGHT, 0);
        play.leave();

        HomeViewModel model = open();
        settle();

        assertThat(model.start().getValue()).isEqualTo(new HomeViewModel.Start("Continue", "test", "1 point"));
        model.continueOrPlay();
        assertThat(routed).containsExactly(List.of("continueRun"));
    }

    @Test
    void playNamesItsTwists() {
        profile.settings()
                .change(old -> old.withLastGame(
                        Setup.of(Mode.CLASSIC).withTwists(Set.of(Twists.byId("portal"), Twists.byId("wall")))));

        assertThat(open().start().getValue().note()).isEqualTo("Classic + Wall + Portal");
    }

    private HomeViewModel open() {
        return new HomeViewModel(
                context, profile, new SimpleStringProperty("play"), routes(HomeViewModel.Routes.class));
    }
}
