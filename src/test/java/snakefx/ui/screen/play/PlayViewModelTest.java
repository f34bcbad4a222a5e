package snakefx.ui.screen.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import javafx.geometry.Pos;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import snakefx.content.Mode;
import snakefx.content.Setup;
import snakefx.content.twist.Twists;
import snakefx.engine.Game;
import snakefx.engine.grid.Cell;
import snakefx.input.GameCommand;
import snakefx.input.ScreenCommand;
import snakefx.session.Phase;
import snakefx.session.PlayFlow;
import snakefx.session.TestPlay;
import snakefx.testing.AsciiGame;
import snakefx.testing.Mazes;
import snakefx.ui.audio.Sound;
import snakefx.ui.screen.ViewModelTest;
import snakefx.ui.screen.base.MusicCue;

class PlayViewModelTest extends ViewModelTest {
    private final List<String> ends = new ArrayList<>();

    @Test
    void pauseBeforeTheFirstKeyStaysOnTheBoardAndOnlyBackLeavesIt() {
        PlayViewModel model = open(new TestPlay(Setup.of(Mode.CLASSIC)));

        model.togglePause();
        assertThat(model.phase.get()).isEqualTo(Phase.READY);
        assertThat(routed).isEmpty();
        give(model, ScreenCommand.BACK);
        assertThat(ends).isEmpty();
        assertThat(routed).containsExactly(List.of("leave", Optional.empty()));
    }

    @Test
    void aRunIsPlayedToItsEndWithTheHintsOfEachPhase() {
        PlayViewModel model = open(new TestPlay(AsciiGame.setup(">@*#\n...*")));
        assertThat(hints(model))
                .containsExactly("Arrows=Steer", "Space=Pause", "R=Restart", "T=Theme", "M=Mute", "Esc=Menu");

        give(model, ScreenCommand.SOLO_RIGHT, GameCommand.PAUSE);
        assertThat(hints(model)).containsExactly("↑↓=Choose", "Enter=Confirm", "Space=Resume");
        give(model, GameCommand.PAUSE);
        pass(model, 1200, 200, 500);

        assertThat(model.hud().score().get()).isEqualTo(1);
        assertThat(heard).containsExactly(Sound.eating(0), Sound.DEATH);
        assertThat(ends).containsExactly("finished");
    }

    @Test
    void aLevelThatCanNoLongerBeWonSaysSoAndOffersARestart() {
        PlayViewModel model = open(new TestPlay(AsciiGame.setup(".x..\n>@o.\n....")));
        give(model, ScreenCommand.CONFIRM, GameCommand.RIGHT);
        pass(model, 1);

        assertThat(model.prompts().text().get()).isEqualTo("This level can no longer be won. Press R to start again");
    }

    @Test
    void eachNewTwistGetsACardOnceAndNoKeyStartsTheGameMeanwhile() {
        Setup setup = Setup.of(Mode.CLASSIC).withTwists(Set.of(Twists.byId("wall"), Twists.byId("portal")));
        PlayViewModel model = open(new TestPlay(setup));
        assertThat(model.introductions.card().getValue().name()).isEqualTo("Wall");

        give(model, GameCommand.UP);
        assertThat(model.introductions.card().getValue().name()).isEqualTo("Portal");
        give(model, ScreenCommand.CONFIRM);

        assertThat(model.introductions.isShowing()).isFalse();
        assertThat(model.phase.get()).isEqualTo(Phase.READY);
        assertThat(open(new TestPlay(setup)).introductions.isShowing()).isFalse();
    }

    @Test
    void thePauseStandsAwayFromTheHeadAndPagesThroughTheTwists() {
        profile.settings().change(old -> old.withTwistsMet(Twists.ALL));
        PlayViewModel model =
                open(new TestPlay(Setup.of(Mode.CLASSIC).withTwists(Set.copyOf(Twists.ALL.subList(0, 4)))));

        give(model, GameCommand.RIGHT, GameCommand.PAUSE, ScreenCommand.RIGHT);
        pass(model, 0);

        assertThat(model.pausePosition.getValue()).isEqualTo(Pos.CENTER_RIGHT);
        assertThat(model.reminders.shown().getValue())
                .extracting(TwistNote::name)
                .containsExactly("Cheese");
        assertThat(model.music().getValue()).isEqualTo(MusicCue.PAUSE);
    }

    @Test
    void aMazeCountsTowardsItsGoalAndItsNextStar() {
        Setup maze = Mazes.FIRST_STEPS.setup();
        PlayViewModel model = open(new TestPlay(maze));

        assertThat(model.hud().target().getValue()).isEqualTo(new HudModel.Target("of 5", 0));
        assertThat(model.hud().deadline().getValue()).isEqualTo(new HudModel.Deadline(3, "0:09", "3 of 3"));
    }

    @Test
    void onlyANewPlayerIsShownTheKeys() {
        assertThat(open(new TestPlay(Setup.of(Mode.CLASSIC))).prompts().keys().getValue())
                .containsExactly("↑", "←", "↓", "→");
        profile.settings().change(old -> old.withName("Ada"));
        assertThat(open(new TestPlay(Setup.of(Mode.CLASSIC))).prompts().keys().getValue())
                .isEmpty();
    }

    @Test
    void aTapOfTheDashKeyBetweenTwoStepsDashesOnce() {
        profile.settings().change(old -> old.withTwistsMet(List.of(Twists.byId("dash"))));
        PlayViewModel model = open(new TestPlay(AsciiGame.setup("; twists: dash\n>@..........\n*")));
        give(model, GameCommand.RIGHT, GameCommand.DASH);
        model.commands().release(List.of(GameCommand.DASH));

        pass(model, 135, 135);

        assertThat(model.game().player().head().x()).isEqualTo(5);
        assertThat(hints(model)).contains("X=Dash");
    }

    @ParameterizedTest
    @CsvSource({"5, 1, ''", "5, 0, ''", "2, 1, ''", "2, 0, U", "0, 2, D", "0, 1, U"})
    void theMouseTurnsTheSnakeOnceThePointerIsNoLongerAheadAndNeverIntoItsNeck(int x, int y, String turn) {
        Game game = AsciiGame.board("......\n>>@...\n..#..*");

        var mouse = new MouseSteering();
        mouse.follow(() -> new Cell(x, y));

        assertThat(mouse.turn(game, 0).map(way -> "" + way.letter()).orElse("")).isEqualTo(turn);
    }

    @Test
    void theMouseNeverTurnsTheSnakeIntoItsBody() {
        var mouse = new MouseSteering();
        mouse.follow(() -> new Cell(1, 0));

        assertThat(mouse.turn(AsciiGame.board("....\nv<<.\n>@.*"), 0)).isEmpty();
    }

    private PlayViewModel open(PlayFlow flow) {
        return new PlayViewModel(
                context, flow, profile.scores(), () -> ends.add("finished"), routes(PlayViewModel.Routes.class));
    }
}
