package snakefx.ui.screen.campaign;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import org.junit.jupiter.api.Test;
import snakefx.content.Maze;
import snakefx.content.Setup;
import snakefx.ui.screen.ViewModelTest;

class CampaignViewModelTest extends ViewModelTest {
    @Test
    void aWinOpensAndSelectsTheNextMazeAndALockedOneSaysWhatOpensIt() {
        var played = new ArrayList<Setup>();
        var model = new CampaignViewModel(context, profile.campaign(), played::add);

        profile.campaign().change(old -> old.withWin(Maze.FIRST_STEPS, 1, 0));
        model.play(Maze.PILLARS);
        model.play(Maze.values()[3]);

        assertThat(model.selected().get()).isEqualTo(Maze.PILLARS);
        assertThat(model.cards().getValue())
                .extracting(CampaignViewModel.Card::status)
                .startsWith("3 of 3", "0 of 3", "0 of 3", "locked");
        assertThat(played).containsExactly(Maze.PILLARS.setup());
        assertThat(messages).containsExactly("Win maze 3 to open this one");
    }
}
