package snakefx.ui.screen.replay;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import snakefx.cli.KeyScript;
import snakefx.content.Mode;
import snakefx.content.Setup;
import snakefx.input.ScreenCommand;
import snakefx.replay.Recording;
import snakefx.replay.Replay;
import snakefx.ui.screen.ViewModelTest;
import snakefx.ui.screen.system.FileDialogs;

class ReplayViewModelTest extends ViewModelTest {
    private final Replay replay = record();

    @Test
    void theFirstFrameComesBeforeTheReplayIsIndexedAndSeeksWorkAfter() {
        ReplayViewModel model = open(replay);

        pass(model, 0);
        assertThat(model.board().frame().getValue().sprites()).isNotEmpty();
        assertThat(model.applePositions().getValue()).isEmpty();
        settle();
        give(model, ScreenCommand.PAGE_DOWN);
        settle();
        pass(model, 500);

        assertThat(model.hud().getValue()).isEqualTo(new ReplayViewModel.Hud("1", "0:01.6", "8 / 10", 0.8, "Play"));
    }

    @Test
    void aFalseClaimIsWarnedOfUnlessTheViewerHasClosedByThen() {
        var forged = new Replay(replay.setup(), 2, replay.turns(), replay.end());

        open(forged).close();
        settle();
        assertThat(messages).isEmpty();
        open(forged);
        settle();
        assertThat(messages).singleElement().asString().contains("digest: claimed");
    }

    private ReplayViewModel open(Replay shown) {
        return new ReplayViewModel(
                context, List.of(shown), Optional.empty(), "", profile.records(), routes(FileDialogs.class), run -> {});
    }

    private static Replay record() {
        var run = new Recording(Setup.of(Mode.MEADOW), 1);
        new KeyScript(".".repeat(10)).play(run);
        return run.replay();
    }
}
