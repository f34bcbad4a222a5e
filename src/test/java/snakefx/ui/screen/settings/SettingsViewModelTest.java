package snakefx.ui.screen.settings;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import snakefx.input.GameCommand;
import snakefx.input.Key;
import snakefx.player.Option;
import snakefx.player.Settings;
import snakefx.ui.screen.ViewModelTest;

class SettingsViewModelTest extends ViewModelTest {
    @Test
    void aTakenKeyIsRefusedAndAFreeOneIsBound() {
        var model = new SettingsViewModel(context, () -> {}, () -> {});
        model.awaitKeyFor(GameCommand.UP);

        model.interceptKey(Key.named("R"));
        assertThat(model.about().getValue()).startsWith("R is already the key for restart");
        assertThat(model.key(GameCommand.UP).getValue()).isEqualTo("…");
        model.interceptKey(Key.named("I"));
        assertThat(model.key(GameCommand.UP).getValue()).isEqualTo("I");
        assertThat(model.interceptKey(Key.named("O"))).isFalse();
    }

    @Test
    void aStepOfTheVolumeEndsAMuteAndClosingSavesTheName() {
        var model = new SettingsViewModel(context, () -> {}, () -> {});
        model.toggle(Option.MUTED);
        model.name().set(" Ada ");

        model.stepVolume(-1);
        model.close();

        assertThat(profile.settings().value()).isEqualTo(Settings.DEFAULTS.withName("Ada"));
    }
}
