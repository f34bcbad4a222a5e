package snakefx.ui.screen.campaign;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import snakefx.content.Setup;
import snakefx.content.look.Theme;
import snakefx.input.ScreenCommand;
import snakefx.testing.Mazes;
import snakefx.ui.screen.ViewModelTest;

class CampaignViewModelTest extends ViewModelTest {
    private final List<Setup> played = new ArrayList<>();

    @Test
    void aWinOpensTwoMazesAndSelectsTheNextAndALockedOneSaysWhatOpensIt() {
        CampaignViewModel model = open();
        profile.campaign().change(old -> old.withWin(Mazes.FIRST_STEPS, 1, 5));
        give(model, ScreenCommand.CONFIRM, ScreenCommand.RIGHT, ScreenCommand.RIGHT, ScreenCommand.CONFIRM);

        assertThat(model.stops().getValue())
                .extracting(CampaignViewModel.Stop::status)
                .hasSize(10)
                .startsWith("3 of 3", "0 of 3", "0 of 3", "Locked");
        assertThat(model.total().getValue()).isEqualTo("3 of 150");
        assertThat(played).containsExactly(Mazes.PILLARS.setup());
        assertThat(messages).containsExactly("Win maze 2 or 3 to open this one");
    }

    @Test
    void theArrowsFollowThePathIntoTheNextWorldAndTabChangesWorlds() {
        CampaignViewModel model = open();
        var visited = new ArrayList<Integer>();
        for (char arrow : "RRULLURRRR".toCharArray()) {
            give(model, arrow == 'R' ? ScreenCommand.RIGHT : arrow == 'U' ? ScreenCommand.UP : ScreenCommand.LEFT);
            visited.add(model.selected().getValue().number());
        }

        assertThat(visited).containsExactly(2, 3, 4, 5, 6, 7, 8, 9, 10, 11);
        assertThat(model.look().getValue().theme()).isEqualTo(Theme.DUNES);
        give(model, ScreenCommand.PREVIOUS_GROUP, ScreenCommand.PREVIOUS_GROUP);
        assertThat(model.selected().getValue().number()).isEqualTo(41);
    }

    @Test
    void thePanelGivesTheGoalAndWhatEarnsStars() {
        profile.campaign().change(old -> old.withWin(Mazes.FIRST_STEPS, 12_340, 5));
        CampaignViewModel model = open();
        model.click(Mazes.FIRST_STEPS);

        CampaignViewModel.Details details = model.details().getValue();
        assertThat(List.of(details.goal(), details.forTwoStars(), details.forThreeStars(), details.best()))
                .containsExactly("Eat 5 apples", "0:13.5", "0:09", "best 0:12.3");
        assertThat(played).isEmpty();
    }

    private CampaignViewModel open() {
        return new CampaignViewModel(context, profile.campaign(), Optional.empty(), played::add);
    }
}
