package snakefx.ui.screen.recent;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import snakefx.bot.Opponent;
import snakefx.content.MatchSetup;
import snakefx.content.Mode;
import snakefx.content.Setup;
import snakefx.content.goal.Rival;
import snakefx.input.ScreenCommand;
import snakefx.replay.Match;
import snakefx.storage.format.PlayedMatch;
import snakefx.testing.Matches;
import snakefx.testing.Runs;
import snakefx.ui.screen.ViewModelTest;

class RecentViewModelTest extends ViewModelTest {
    @Test
    void runsAndMatchesAreListedTogetherAndOpenInTheViewer() {
        Match match = Matches.play(
                Setup.of(Mode.MEADOW)
                        .withMatch(MatchSetup.against(List.of(Rival.EASY)))
                        .withSeed(1),
                List.of(Opponent.HARD, Opponent.EASY));
        profile.matches().save(UUID.randomUUID(), match);
        profile.scores().change(book -> book.with(Runs.run("a", 3)));
        var model = new RecentViewModel(
                context, profile.scores(), profile.matches(), profile.runs(), routes(RecentViewModel.Routes.class));
        settle();

        for (RecentViewModel.Entry entry : model.entries().getValue()) {
            model.selected().set(entry);
            give(model, ScreenCommand.CONFIRM);
        }

        assertThat(routed)
                .containsExactly(
                        List.of("watch", Runs.run("a", 3)), List.of("watch", new PlayedMatch(match, Runs.NOON)));
    }
}
