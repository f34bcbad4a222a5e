package snakefx.ui.screen.newgame;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import snakefx.content.MatchSetup;
import snakefx.content.Maze;
import snakefx.content.Mode;
import snakefx.content.Setup;
import snakefx.content.goal.Rival;
import snakefx.content.twist.Twists;
import snakefx.engine.twist.TwistType;
import snakefx.input.ScreenCommand;
import snakefx.player.Campaign;
import snakefx.player.Lineup;
import snakefx.testing.Mazes;
import snakefx.testing.ShortCodes;
import snakefx.ui.screen.ViewModelTest;

class NewGameViewModelTest extends ViewModelTest {
    @Test
    void aCodeSetsTheFieldsUntilOneOfThemIsChanged() {
        Setup coded = Setup.of(Mode.WRAP).withSpeed(9).withSeed(42);
        NewGameViewModel model = open();

        model.code().set(ShortCodes.of(coded, 42));
        assertThat(model.form().getValue().speed()).isEqualTo("9");
        give(model, ScreenCommand.PLAY);
        model.change(choices -> choices.stepSpeed(-1));
        give(model, ScreenCommand.PLAY);

        assertThat(routed)
                .containsExactly(
                        List.of("play", coded),
                        List.of("play", Setup.of(Mode.WRAP).withSpeed(8)));
    }

    @Test
    void optionsThatDoNotGoTogetherSayWhyAndStartNothing() {
        NewGameViewModel model = open();

        model.change(choices -> choices.toggle(Twists.byId("crates")));
        model.change(choices -> choices.toggle(Twists.byId("trail")));
        give(model, ScreenCommand.PLAY);

        pass(model, 0);
        assertThat(model.preview().getValue()).isNull();
        assertThat(messages)
                .singleElement()
                .asString()
                .startsWith("This cannot be played: ")
                .contains("crates", "trail");
        assertThat(routed).isEmpty();
    }

    @Test
    void onlyTheMazesThatAreOpenAreOffered() {
        NewGameViewModel model = open();
        var levels = new ArrayList<String>();
        for (int i = 0; i < 4; i++) {
            model.change(choices -> choices.stepLevel(1));
            levels.add(model.form().getValue().level());
        }

        assertThat(levels)
                .containsExactly(
                        "First steps", "Windfall", Maze.ALL.get(2).level().name(), "Open field");
    }

    @Test
    void aSurpriseIsAlwaysPlayableAlsoInAMatch() {
        var choices = new GameChoices(
                Setup.of(Mode.CLASSIC), List.of(), alone -> alone.withMatch(MatchSetup.against(List.of(Rival.EASY))));
        var random = new Random(1);
        var mixes = new HashSet<Set<TwistType>>();
        for (int i = 0; i < 200; i++) {
            choices.surprise(random);
            mixes.add(choices.setup().twists());
        }

        assertThat(mixes)
                .hasSizeGreaterThan(100)
                .allSatisfy(mix -> assertThat(mix).hasSizeBetween(2, 3));
    }

    @Test
    void aMatchsOptionsGoToTheLobbyOnlyWhileTheyCanBePlayed() {
        var model = new MatchOptionsViewModel(
                context,
                Lineup.EMPTY,
                Campaign.NEW,
                profile.levels(),
                (options, rounds) -> routed.add(List.of(options, rounds)),
                () -> routed.add(List.of("done")));

        model.change(choices -> choices.stepSpeed(1));
        model.stepRounds(-1);
        model.change(choices -> choices.toggle(Twists.byId("peaceful")));
        model.done();

        Setup faster = Setup.of(Mode.CLASSIC).withSpeed(6);
        assertThat(routed).containsExactly(List.of(faster, 5), List.of(faster, 4));
        assertThat(messages)
                .containsExactly("This cannot be played: peaceful is for one player, as nobody could lose.");
    }

    private NewGameViewModel open() {
        return new NewGameViewModel(
                context,
                profile.scores(),
                Campaign.NEW.withWin(Mazes.FIRST_STEPS, 1, 0),
                profile.levels(),
                routes(NewGameViewModel.Routes.class));
    }
}
