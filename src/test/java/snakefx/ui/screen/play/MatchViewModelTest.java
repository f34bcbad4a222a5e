package snakefx.ui.screen.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import snakefx.content.MatchSetup;
import snakefx.content.Mode;
import snakefx.content.Setup;
import snakefx.content.goal.Rival;
import snakefx.input.ScreenCommand;
import snakefx.player.Lineup;
import snakefx.replay.Match;
import snakefx.session.MatchPlay;
import snakefx.session.MatchSession;
import snakefx.session.Phase;
import snakefx.ui.screen.ViewModelTest;

class MatchViewModelTest extends ViewModelTest {
    private static final Lineup LINEUP =
            Lineup.of(Setup.of(Mode.CLASSIC).withSeed(1).withMatch(MatchSetup.against(List.of(Rival.FRIEND))));

    private final List<Match> stored = new ArrayList<>();

    @Test
    void snakesWearTheirNamesDuringTheCountOnly() {
        MatchViewModel model = open(MatchSession.local(LINEUP.setup()));

        pass(model, 1, 700);
        assertThat(model.count.get()).isEqualTo(2);
        assertThat(model.hud().tags().getValue())
                .extracting(tag -> tag.name() + ": " + tag.note())
                .containsExactly("Player 1: WASD", "Player 2: Arrows");
        pass(model, 1400);
        assertThat(model.hud().tags().getValue()).isEmpty();
    }

    @Test
    void theEndOfARoundSaysWhyAndIsStoredAtOnce() {
        MatchSession match = MatchSession.local(LINEUP.setup());
        MatchViewModel model = open(match);

        while (match.phase() != Phase.OVER) {
            pass(model, 50);
        }

        assertThat(model.hud().banner().getValue().title()).isEqualTo("The round is a draw");
        assertThat(model.hud().banner().getValue().reason())
                .isEqualTo("Player 1 ran into the edge · Player 2 ran into the edge");
        assertThat(stored).containsExactly(match.match());
    }

    @Test
    void aHostedMatchNeverPausesAndIsLeftOnASecondPress() {
        MatchSession match = MatchSession.hosted(LINEUP.setup());
        MatchViewModel model = open(match);
        pass(model, 1, 2100, 135);

        model.onInactive();
        give(model, ScreenCommand.BACK);
        assertThat(match.phase()).isEqualTo(Phase.RUNNING);
        assertThat(messages).containsExactly("Press Esc again to leave the match.");
        assertThat(routed).isEmpty();

        give(model, ScreenCommand.BACK);
        model.close();
        assertThat(routed).containsExactly(List.of("lobby"));
        assertThat(stored)
                .singleElement()
                .extracting(kept -> kept.rounds().size())
                .isEqualTo(1);
    }

    private MatchViewModel open(MatchPlay play) {
        return new MatchViewModel(
                context,
                play,
                LocalSeats.of(LINEUP),
                (id, match) -> stored.add(match),
                routes(MatchViewModel.Routes.class));
    }
}
