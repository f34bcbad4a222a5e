package snakefx.ui.screen.scores;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import snakefx.input.ScreenCommand;
import snakefx.testing.Runs;
import snakefx.ui.screen.ViewModelTest;

class ScoresViewModelTest extends ViewModelTest {
    @Test
    void aTableIsClearedOnlyAfterTheQuestionAndTheHintsFollow() {
        profile.scores().change(book -> book.with(Runs.run("a", 3)).with(Runs.run("b", 9)));
        var model =
                new ScoresViewModel(context, profile.scores(), profile.runs(), routes(ScoresViewModel.Routes.class));
        model.selected().set(model.pages().getValue().get(0));

        give(model, ScreenCommand.DELETE);
        assertThat(model.question().getValue()).contains("all 2 runs of Classic");
        assertThat(hints(model)).contains("Esc=Keep");
        give(model, ScreenCommand.BACK);
        assertThat(model.table().getValue().rows())
                .extracting(row -> row.cells().get("score"))
                .containsExactly("Score", "9", "3");
        model.clear();
        assertThat(hints(model)).containsExactly("Enter=Play", "R=Recent games", "Esc=Back");
    }
}
