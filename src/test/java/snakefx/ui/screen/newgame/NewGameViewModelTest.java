package snakefx.ui.screen.newgame;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import snakefx.content.ChallengeCode;
import snakefx.content.Mode;
import snakefx.content.Setup;
import snakefx.content.twist.Twists;
import snakefx.input.ScreenCommand;
import snakefx.ui.screen.ViewModelTest;

class NewGameViewModelTest extends ViewModelTest {
    @Test
    void aCodeSetsTheFieldsUntilOneOfThemIsChanged() {
        Setup coded = Setup.of(Mode.WRAP).withSpeed(9).withSeed(42);
        NewGameViewModel model = open();

        model.code().set(ChallengeCode.of(coded, 42).orElseThrow());
        assertThat(model.form().getValue().speed()).isEqualTo("9");
        give(model, ScreenCommand.CONFIRM);
        model.change(choices -> choices.stepSpeed(-1));
        give(model, ScreenCommand.CONFIRM);

        assertThat(routed)
                .containsExactly(
                        List.of("play", coded),
                        List.of("play", Setup.of(Mode.WRAP).withSpeed(8)));
    }

    @Test
    void optionsThatDoNotGoTogetherSayWhyAndStartNothing() {
        NewGameViewModel model = open();

        model.change(choices -> choices.stepPlayers(1));
        model.change(choices -> choices.toggle(Twists.byId("peaceful")));
        give(model, ScreenCommand.CONFIRM);

        assertThat(model.preview().getValue()).isNull();
        assertThat(messages)
                .containsExactly("This cannot be played: peaceful is for one player, as nobody could lose.");
        assertThat(routed).isEmpty();
    }

    private NewGameViewModel open() {
        return new NewGameViewModel(context, profile.scores(), profile.levels(), routes(NewGameViewModel.Routes.class));
    }
}
