package snakefx.ui.screen.campaign;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import snakefx.content.Maze;
import snakefx.content.Setup;
import snakefx.content.look.Theme;
import snakefx.engine.grid.Direction;
import snakefx.input.ScreenCommand;
import snakefx.testing.Mazes;
import snakefx.ui.screen.ViewModelTest;

class CampaignViewModelTest extends ViewModelTest {
    private final List<Setup> played = new ArrayList<>();

    @Test
    void aWinOpensTwoMazesAndSelectsTheNextAndALockedOneSaysWhatOpensIt() {
        CampaignViewModel model = open();
        profile.campaign().change(old -> old.withWin(Mazes.FIRST_STEPS, 1, 5));
        give(model, ScreenCommand.CONFIRM, ScreenCommand.RIGHT, ScreenCommand.UP, ScreenCommand.CONFIRM);

        assertThat(model.stops().getValue())
                .extracting(CampaignViewModel.Stop::status)
                .startsWith("3 of 3", "0 of 3", "0 of 3", "Locked");
        assertThat(model.total().getValue()).isEqualTo("3 of " + 3 * Maze.ALL.size());
        assertThat(played).containsExactly(Mazes.WINDFALL.setup());
        assertThat(messages).containsExactly("Win maze 2 or 3 to open this one");
    }

    @Test
    void theArrowsReachEveryMazeAndFollowThePathBothWays() {
        var reached = new LinkedHashSet<>(List.of(Mazes.FIRST_STEPS));
        for (int i = 0; i < reached.size(); i++) {
            Maze from = List.copyOf(reached).get(i);
            Direction.ALL.forEach(way -> reached.add(MapPath.towards(from, way)));
        }

        assertThat(reached).containsExactlyInAnyOrderElementsOf(Maze.ALL);
        assertThat(Maze.ALL)
                .filteredOn(maze -> maze.isMain() && maze.next().isPresent())
                .allMatch(maze -> Direction.ALL.stream()
                        .anyMatch(way ->
                                MapPath.towards(maze, way).equals(maze.next().get())));
    }

    @Test
    void tabChangesWorlds() {
        CampaignViewModel model = open();

        give(model, ScreenCommand.NEXT_GROUP);
        assertThat(model.look().getValue().theme()).isEqualTo(Theme.DUNES);
        give(model, ScreenCommand.PREVIOUS_GROUP, ScreenCommand.PREVIOUS_GROUP);
        assertThat(model.selected().getValue()).isEqualTo(Mazes.CELLAR);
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
        return new CampaignViewModel(context, Maze.CAMPAIGN, profile.campaign(), Optional.empty(), played::add);
    }
}
