package snakefx.ui.screen.life;

import snakefx.content.LibraryPattern;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.Test;
import snakefx.input.ScreenCommand;
import snakefx.life.Pattern;
import snakefx.life.format.PatternReader;
import snakefx.player.Achievement;
import snakefx.ui.screen.FileDialogs;
import snakefx.ui.screen.ViewModelTest;

class LifeViewModelTest extends ViewModelTest {
    @Test
    void aGivenPatternIsFittedOnceTheViewHasASizeAndStepsByAGeneration() {
        LifeViewModel model = open(Optional.of(PatternReader.parse("200o!")));
        await(model, () -> true);

        model.colours().set(new LifeRasterizer.Colours(0, 0, List.of(1)));
        model.camera().resize(400, 300, 1);
        give(model, ScreenCommand.NEXT_GENERATION);
        await(
                model,
                () -> "1".equals(model.generation().getValue())
                        && model.camera().viewport().scale() == 2);

        assertThat(model.population().getValue()).isEqualTo("594");
        model.close();
    }

    @Test
    void aBadRuleIsExplainedAndItsDialogStaysOpen() {
        LifeViewModel model = open(Optional.empty());
        give(model, ScreenCommand.RULE);
        await(model, () -> model.dialog().get() == LifeViewModel.Dialog.RULE);

        model.ruleText().set("B0/S");
        give(model, ScreenCommand.CONFIRM);

        assertThat(model.ruleError().getValue()).contains("B0");
        assertThat(hints(model)).containsExactly("Enter=Use this rule", "Esc=Cancel");
        model.close();
    }

    @Test
    void aGliderEarnsItsAchievementOnceItRuns() {
        LifeViewModel model = open(Optional.empty());
        model.colours().set(new LifeRasterizer.Colours(0, 0, List.of(1)));
        model.camera().resize(400, 300, 1);
        model.stamp(LibraryPattern.GLIDER);
        await(model, () -> "5".equals(model.population().getValue()));
        assertThat(profile.awards().value().has(Achievement.GLIDER)).isFalse();

        give(model, ScreenCommand.NEXT_GENERATION);
        await(model, () -> "1".equals(model.generation().getValue()));

        assertThat(profile.awards().value().has(Achievement.GLIDER)).isTrue();
        model.close();
    }

    private LifeViewModel open(Optional<Pattern> pattern) {
        return new LifeViewModel(
                context, profile.life(), routes(FileDialogs.class), pattern, Optional.empty(), profile::judgeLife);
    }

    private void await(LifeViewModel model, BooleanSupplier condition) {
        do {
            pass(model, 0);
            settle();
        } while (!condition.getAsBoolean());
    }
}
