package snakefx.ui.screen.autopilot;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import snakefx.content.Mode;
import snakefx.content.Setup;
import snakefx.input.ScreenCommand;
import snakefx.ui.screen.ViewModelTest;

class AutopilotViewModelTest extends ViewModelTest {
    @Test
    void theGamePausesUnderAnotherScreenAndGoesOnWithSpace() {
        var model = new AutopilotViewModel(context, Setup.of(Mode.MEADOW));
        playUntilStep(model, "1");

        model.onInactive();
        pass(model, 200, 200);

        assertThat(model.hud().getValue()).isEqualTo(new AutopilotViewModel.Hud("Autopilot", "0", "1", "Paused"));
        assertThat(model.needsFramesProperty().get()).isFalse();
        give(model, ScreenCommand.TOGGLE, ScreenCommand.UP);
        playUntilStep(model, "2");
        assertThat(model.hud().getValue().speed()).isEqualTo("2×");
        model.close();
    }

    private void playUntilStep(AutopilotViewModel model, String step) {
        do {
            pass(model, 1);
        } while (!model.hud().getValue().steps().equals(step));
    }
}
