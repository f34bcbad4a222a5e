package snakefx.ui.screen.daily;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Clock;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import snakefx.content.Daily;
import snakefx.content.Medal;
import snakefx.content.Setup;
import snakefx.input.ScreenCommand;
import snakefx.profile.Profile;
import snakefx.profile.PuzzlePlay;
import snakefx.storage.DataFolder;
import snakefx.testing.PuzzleChecks;
import snakefx.testing.Runs;
import snakefx.ui.screen.ViewModelTest;

class DailyViewModelTest extends ViewModelTest {
    private static final LocalDate TODAY = LocalDate.of(2026, 3, 14);

    @Test
    void thePageShowsTodaysMedalsTheStreakAndACalendar() {
        score(TODAY, Medal.SILVER.points(Daily.setup(TODAY).category()));
        score(TODAY.minusDays(1), 1);
        var played = new ArrayList<Setup>();
        var model = new DailyViewModel(context, profile, played::add);
        model.play();

        assertThat(model.targets().getValue())
                .extracting(DailyGame.Target::isEarned)
                .containsExactly(true, true, false);
        assertThat(model.streak().getValue()).isEqualTo("2 days in a row");
        assertThat(model.untilNext().getValue()).isEqualTo("Next in 12 h 0 min");
        assertThat(model.calendar().getValue())
                .hasSize(31)
                .filteredOn(day -> day.outcome().isPresent())
                .extracting(day -> List.of(
                        day.date().getDayOfMonth(),
                        day.week(),
                        day.column(),
                        day.outcome().orElseThrow().picture()))
                .containsExactly(
                        List.of(13, 2, 4, Optional.empty()), List.of(14, 2, 5, Optional.of("icons/medal-silver")));
        assertThat(played).containsExactly(Daily.setup(TODAY));
        model.close();
    }

    @Test
    void theCalendarGoesBackButNotPastThisMonth() {
        var model = new DailyViewModel(context, profile, setup -> {});

        give(model, ScreenCommand.RIGHT, ScreenCommand.LEFT);
        assertThat(model.monthName().getValue()).isEqualTo("February 2026");
        model.close();
    }

    @Test
    void anEarlierDaysPuzzleCanBePlayedButOnlyTodaysKeepsTheStreak() {
        var later =
                new Profile(new DataFolder(folder), Clock.fixed(Instant.parse("2027-01-03T12:00:00Z"), ZoneOffset.UTC));
        var played = new ArrayList<Setup>();
        var model = new DailyViewModel(context, later, played::add);

        give(model, ScreenCommand.NEXT_GROUP, ScreenCommand.DOWN);
        model.play();
        give(model, ScreenCommand.UP, ScreenCommand.RIGHT);
        model.play();
        played.forEach(setup -> PuzzleChecks.solve(PuzzlePlay.trial(setup, later)));
        later.flush();
        settle();

        assertThat(played)
                .extracting(setup -> setup.level().orElseThrow().name())
                .containsExactly("Daily 2027-01-03", "Daily 2027-01-02");
        assertThat(model.streak().getValue()).isEqualTo("1 day in a row");
        assertThat(model.calendar().getValue())
                .filteredOn(day -> day.outcome().isPresent())
                .hasSize(2);
        model.close();
    }

    @Test
    void beforeTheFirstPuzzleThePageSaysWhenItComes() {
        var played = new ArrayList<Setup>();
        var model = new DailyViewModel(context, profile, played::add);

        give(model, ScreenCommand.NEXT_GROUP);
        model.play();

        assertThat(played).isEmpty();
        assertThat(model.options().getValue()).contains("1 January 2027");
        model.close();
    }

    private void score(LocalDate day, int points) {
        profile.scores()
                .change(book ->
                        book.with(Runs.run(day.toString(), Daily.setup(day).category(), points, 1000)));
    }
}
