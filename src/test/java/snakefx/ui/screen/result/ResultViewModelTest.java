package snakefx.ui.screen.result;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import snakefx.bot.Opponent;
import snakefx.content.Daily;
import snakefx.content.Mode;
import snakefx.content.Rival;
import snakefx.content.Setup;
import snakefx.input.Key;
import snakefx.input.ScreenCommand;
import snakefx.player.Score;
import snakefx.replay.Match;
import snakefx.session.Run;
import snakefx.testing.Matches;
import snakefx.testing.Runs;
import snakefx.ui.control.SeatScore;
import snakefx.ui.screen.ViewModelTest;

class ResultViewModelTest extends ViewModelTest {
    @Test
    void theFirstResultAsksForANameAndRenamesTheStoredRun() {
        ResultViewModel model = open(Setup.of(Mode.CLASSIC));
        model.name().set("Ada");

        give(model, ScreenCommand.CONFIRM);
        settle();

        assertThat(model.rows().getValue())
                .extracting(row -> row.cells().get("name"))
                .containsExactly("Ada");
        assertThat(model.verdict().getValue()).isEqualTo("New best in Classic · saved");
        assertThat(hints(model)).startsWith("Enter=Play again", "N=Name");
    }

    @Test
    void yesterdaysChallengeIsPlayedAgainAsAnOrdinaryRun() {
        ResultViewModel model = open(Daily.setup(profile.runs().today().minusDays(1)));

        give(model, ScreenCommand.BACK, ScreenCommand.PLAY_AGAIN);

        assertThat(routed)
                .singleElement()
                .satisfies(call -> assertThat(((Run) call.get(1)).setup().day()).isEmpty());
    }

    @Test
    void aMatchResultIgnoresKeysUntilTheSteeringHasStopped() {
        Match match = Matches.play(
                Setup.of(Mode.MEADOW).withRivals(List.of(Rival.EASY)).withSeed(1),
                List.of(Opponent.HARD, Opponent.EASY));
        var model = new MatchResultViewModel(
                context, match, match.rounds().get(0).newGame(), routes(MatchResultViewModel.Routes.class));

        pass(model, 200);
        assertThat(model.interceptKey(Key.named("W"))).isTrue();
        pass(model, 249);
        assertThat(model.interceptKey(Key.named("V"))).isTrue();
        pass(model, 1);
        assertThat(model.interceptKey(Key.named("V"))).isFalse();
        give(model, ScreenCommand.WATCH);
        assertThat(routed).containsExactly(List.of("watch", match.rounds()));
        assertThat(model.seats().getValue()).extracting(SeatScore::name).containsExactly("Player 1", "Easy bot 2");
    }

    private ResultViewModel open(Setup setup) {
        Score score = Runs.run("a", setup.category(), 3, 1000);
        profile.scores().change(book -> book.with(score));
        return new ResultViewModel(
                context, new Run(setup), score, profile.scores(), profile.runs(), routes(ResultViewModel.Routes.class));
    }
}
