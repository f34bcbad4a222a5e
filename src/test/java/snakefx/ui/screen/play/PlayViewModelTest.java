package snakefx.ui.screen.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import snakefx.content.Mode;
import snakefx.content.Rival;
import snakefx.content.Setup;
import snakefx.engine.grid.Direction;
import snakefx.input.GameCommand;
import snakefx.input.ScreenCommand;
import snakefx.session.MatchSession;
import snakefx.session.Phase;
import snakefx.session.PlayFlow;
import snakefx.session.TestPlay;
import snakefx.testing.AsciiGame;
import snakefx.ui.audio.Sound;
import snakefx.ui.screen.ViewModelTest;

class PlayViewModelTest extends ViewModelTest {
    private final List<String> ends = new ArrayList<>();

    @Test
    void pauseBeforeTheFirstKeyStaysOnTheBoardAndOnlyBackLeavesIt() {
        PlayViewModel model = open(new TestPlay(Setup.of(Mode.CLASSIC)));

        model.togglePause();
        assertThat(model.phase().get()).isEqualTo(Phase.READY);
        assertThat(ends).isEmpty();
        give(model, ScreenCommand.BACK);
        assertThat(ends).containsExactly("left");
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

        assertThat(model.hud().best().getValue()).isEqualTo("1");
        assertThat(heard).containsExactly(Sound.eating(0), Sound.DEATH);
        assertThat(ends).containsExactly("finished");
    }

    @Test
    void aLevelThatCanNoLongerBeWonSaysSoAndOffersARestart() {
        PlayViewModel model = open(new TestPlay(AsciiGame.setup(".x..\n>@o.\n....")));

        give(model, GameCommand.RIGHT);
        pass(model, 1);

        assertThat(model.prompt().get()).isEqualTo("This level can no longer be won. Press R to start again");
    }

    @Test
    void twoPeopleHaveASetOfKeysEachAndNoOther() {
        var match = new MatchSession(
                Setup.of(Mode.CLASSIC).withRivals(List.of(Rival.EASY, Rival.FRIEND)), (id, soFar) -> {});
        PlayViewModel model = open(match);

        give(model, GameCommand.UP, GameCommand.DOWN, GameCommand.SECOND_UP);

        assertThat(hints(model)).startsWith("WASD=Player 1", "Arrows=Player 3");
        assertThat(model.commands().find(ScreenCommand.SOLO_STEERING)).isEmpty();
        assertThat(match.run().game().player().nextHeading()).isEqualTo(Direction.DOWN);
        assertThat(match.run().game().snakes().get(2).nextHeading()).isEqualTo(Direction.UP);
    }

    private PlayViewModel open(PlayFlow flow) {
        return new PlayViewModel(context, flow, profile.scores(), () -> ends.add("finished"), () -> ends.add("left"));
    }
}
