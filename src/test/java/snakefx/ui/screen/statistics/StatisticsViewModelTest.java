package snakefx.ui.screen.statistics;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import snakefx.testing.Runs;
import snakefx.ui.screen.ViewModelTest;

class StatisticsViewModelTest extends ViewModelTest {
    @Test
    void theTotalsAndTheBarsFollowTheScoreBook() {
        var model = new StatisticsViewModel(context, profile.scores(), List.of(Runs.CLASSIC), profile.clock());

        profile.scores().change(book -> book.with(Runs.run("a", 2000)).with(Runs.run("b", 500)));

        assertThat(model.apples().getValue()).isEqualTo("2,500");
        assertThat(model.endings().getValue()).containsExactly(new StatisticsViewModel.Bar("The edge", "2", 1));
        assertThat(model.history().getValue())
                .isEqualTo(new StatisticsViewModel.History(
                        "Classic: scores over time", List.of(2000, 500), "today", "today"));
    }
}
