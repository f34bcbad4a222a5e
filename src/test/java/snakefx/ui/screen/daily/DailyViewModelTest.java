package snakefx.ui.screen.daily;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import snakefx.content.Daily;
import snakefx.content.Medal;
import snakefx.content.Setup;
import snakefx.input.ScreenCommand;
import snakefx.testing.Runs;
import snakefx.ui.screen.ViewModelTest;

class DailyViewModelTest extends ViewModelTest {
    private static final LocalDate TODAY = LocalDate.of(2026, 3, 14);

    @Test
    void thePageShowsTodaysMedalsTheStreakAndACalendar() {
        score(TODAY, Medal.SILVER.points(Daily.setup(TODAY).category()));
        score(TODAY.minusDays(1), 1);
        var played = new ArrayList<Setup>();
        var model = new DailyViewModel(context, profile.scores(), profile.clock(), played::add);
        model.play();

        assertThat(model.targets().getValue())
                .extracting(DailyViewModel.Target::isEarned)
                .containsExactly(true, true, false);
        assertThat(model.streak().getValue()).isEqualTo("2 days in a row");
        assertThat(model.untilNext().getValue()).isEqualTo("Next challenge in 12 h 0 min");
        assertThat(model.calendar().getValue())
                .hasSize(31)
                .filteredOn(DailyViewModel.Day::wasPlayed)
                .extracting(day -> List.of(day.number(), day.week(), day.column(), day.medal()))
                .containsExactly(List.of(13, 2, 4, Optional.empty()), List.of(14, 2, 5, Optional.of(Medal.SILVER)));
        assertThat(played).containsExactly(Daily.setup(TODAY));
        model.close();
    }

    @Test
    void theCalendarGoesBackButNotPastThisMonth() {
        var model = new DailyViewModel(context, profile.scores(), profile.clock(), setup -> {});

        give(model, ScreenCommand.RIGHT, ScreenCommand.LEFT);
        assertThat(model.monthName().getValue()).isEqualTo("February 2026");
        model.close();
    }

    private void score(LocalDate day, int points) {
        profile.scores()
                .change(book ->
                        book.with(Runs.run(day.toString(), Daily.setup(day).category(), points, 1000)));
    }
}
