package snakefx.ui.screen.scores;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import snakefx.content.Category;
import snakefx.content.Daily;
import snakefx.content.Mode;
import snakefx.content.Setup;
import snakefx.content.twist.Twists;
import snakefx.input.ScreenCommand;
import snakefx.player.Score;
import snakefx.testing.AsciiGame;
import snakefx.testing.Mazes;
import snakefx.testing.Runs;
import snakefx.ui.screen.ViewModelTest;

class ScoresViewModelTest extends ViewModelTest {
    @Test
    void aTableIsClearedOnlyAfterTheQuestionAndTheHintsFollow() {
        profile.scores().change(book -> book.with(Runs.run("a", 3)).with(Runs.run("b", 9)));
        var model =
                new ScoresViewModel(context, profile.records(), profile.clock(), routes(ScoresViewModel.Routes.class));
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

    @Test
    void tablesAreGroupedAndTwoOfAGroupNeverReadAlike() {
        Setup classic = Setup.of(Mode.CLASSIC);
        List<Setup> played = List.of(
                classic,
                Mazes.PILLARS.setup(),
                Daily.setup(profile.runs().today()),
                AsciiGame.setup(">@*.\n...."),
                AsciiGame.setup(">@.*\n...."),
                Setup.of(Mode.CLASSIC, Mazes.PILLARS.level().bare()),
                classic.withSpeed(9),
                classic.withTwists(Set.of(Twists.byId("wall"))));
        played.forEach(setup -> profile.scores().change(book -> book.with(Runs.run("a", setup.category(), 3, 1))));
        var model =
                new ScoresViewModel(context, profile.records(), profile.clock(), routes(ScoresViewModel.Routes.class));

        assertThat(model.groups().getValue()).containsExactly(ScoreGroup.values());
        assertThat(model.pages().getValue())
                .extracting(ScorePage::title)
                .containsExactly("Classic + Wall", "Classic", "Pillars");
        give(model, ScreenCommand.NEXT_GROUP);
        assertThat(model.pages().getValue())
                .extracting(ScorePage::details)
                .containsExactly("Maze " + Mazes.PILLARS.number());
        model.showGroup(ScoreGroup.OWN_LEVELS);
        assertThat(model.pages().getValue())
                .extracting(ScorePage::details)
                .hasSize(2)
                .doesNotHaveDuplicates();
    }

    @Test
    void aFriendsRunStandsMarkedInTheTableAndDeleteRemovesItAlone() {
        Category classic = Setup.of(Mode.CLASSIC).category();
        Score friends = Runs.run("f", classic, 9, 1000).withName("Kim");
        profile.scores()
                .change(book -> book.with(Runs.run("own", classic, 5, 1000).withName("Ada")));
        profile.records().friends().book().change(book -> book.with(friends));
        var model =
                new ScoresViewModel(context, profile.records(), profile.clock(), routes(ScoresViewModel.Routes.class));
        model.selected().set(model.pages().getValue().get(0));
        assertThat(model.table().getValue().rows())
                .extracting(row -> row.cells().get("name"))
                .endsWith("» Kim", "Ada");

        give(model, ScreenCommand.RIGHT);
        model.focusOn(friends);
        give(model, ScreenCommand.DELETE);
        settle();

        assertThat(model.table().getValue().rows())
                .hasSize(2)
                .last()
                .matches(row -> row.cells().get("name").equals("Ada"));
    }
}
