package snakefx.ui.screen.daily;

import java.time.Clock;
import java.time.DayOfWeek;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.YearMonth;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.format.TextStyle;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import snakefx.content.Daily;
import snakefx.content.DailyPuzzles;
import snakefx.content.Setup;
import snakefx.content.look.Theme;
import snakefx.engine.grid.Direction;
import snakefx.input.CommandTable;
import snakefx.input.ScreenCommand;
import snakefx.player.DailyRecord;
import snakefx.player.ScoreBook;
import snakefx.profile.Profile;
import snakefx.text.ChallengePhrases;
import snakefx.text.Words;
import snakefx.ui.board.paint.BoardLook;
import snakefx.ui.screen.base.ScreenContext;
import snakefx.ui.screen.base.ViewModel;

/** The daily page: a day's challenge or puzzle, beside a calendar of how the days have gone. */
public final class DailyViewModel extends ViewModel {
    private static final long REFRESH_SECONDS = 15;

    /** One day of the calendar, with its place in the grid of weeks. */
    record Day(
            LocalDate date,
            int week,
            int column,
            boolean isChosen,
            Optional<DailyGame.Outcome> outcome,
            String inWords) {}

    private final Clock clock;
    private final Consumer<Setup> onPlay;
    private final BooleanProperty showsPuzzle = new SimpleBooleanProperty();
    private final ObservableValue<DailyGame> shown;
    private final ObservableValue<ScoreBook> friends;
    private final ObjectProperty<Instant> instant = new SimpleObjectProperty<>();
    private final ObjectProperty<LocalDate> today = new SimpleObjectProperty<>();

    /** The day whose game is offered. Only for the puzzle can that be an earlier one than today. */
    private final ObjectProperty<LocalDate> chosen = new SimpleObjectProperty<>();

    private final ObjectProperty<YearMonth> month = new SimpleObjectProperty<>();

    public DailyViewModel(ScreenContext context, Profile profile, Consumer<Setup> onPlay) {
        super(context);
        clock = profile.clock();
        this.onPlay = onPlay;
        friends = observe(profile.records().friends().book());
        ObservableValue<DailyGame> challenge =
                observe(profile.scores()).map(book -> new ChallengeDays(book, DailyRecord.of(book), words));
        ObservableValue<DailyGame> puzzle = observe(profile.puzzles()).map(progress -> new PuzzleDays(progress, words));
        shown = showsPuzzle.flatMap(isPuzzle -> isPuzzle ? puzzle : challenge);
        today.subscribe((before, day) -> choose(day));
        keepReadingTheClock();
        commandsDependOn(showsPuzzle);
    }

    @Override
    public ObservableValue<BoardLook> look() {
        return game().map(game -> game.map(Setup::theme).orElse(Theme.MEADOW)).flatMap(this::lookIn);
    }

    Words words() {
        return words;
    }

    ObservableValue<Boolean> showsPuzzle() {
        return showsPuzzle;
    }

    void showPuzzle(boolean isPuzzle) {
        showsPuzzle.set(isPuzzle);
        choose(today.get());
    }

    ObservableValue<Optional<Setup>> game() {
        return ofTheDay(DailyGame::of);
    }

    ObservableValue<String> date() {
        return chosen.map(formatter("daily.date")::format);
    }

    ObservableValue<String> options() {
        return ofTheDay(DailyGame::about);
    }

    ObservableValue<String> best() {
        return ofTheDay(DailyGame::result);
    }

    /** Returns the best of each friend in today's challenge, the best first, or an empty string. */
    ObservableValue<String> friends() {
        return showsPuzzle.flatMap(isPuzzle -> today.flatMap(day -> friends.map(book -> {
            var named = new HashSet<String>();
            String best = book.ranking(Daily.setup(day).category()).stream()
                    .filter(run -> named.add(run.name()))
                    .map(run -> new ChallengePhrases(words).name(run.name()) + " " + run.points())
                    .collect(Collectors.joining(" · "));
            return isPuzzle || best.isEmpty() ? "" : words.format("daily.friends", best);
        })));
    }

    ObservableValue<List<DailyGame.Target>> targets() {
        return ofTheDay(DailyGame::targets);
    }

    ObservableValue<String> streak() {
        return today.flatMap(day -> shown.map(game -> words.format("daily.streak", game.streak(day))));
    }

    /** Returns the time until the next challenge, rounded up to a minute. */
    ObservableValue<String> untilNext() {
        return instant.map(now -> {
            Duration left = Duration.between(
                            now,
                            LocalDate.ofInstant(now, ZoneOffset.UTC).plusDays(1).atStartOfDay(ZoneOffset.UTC))
                    .plusSeconds(59);
            return words.format(
                    "daily.until-next", words.format("duration.hours", left.toHours(), left.toMinutesPart()));
        });
    }

    ObservableValue<String> monthName() {
        return month.map(formatter("daily.month")::format);
    }

    List<String> weekdays() {
        return Stream.of(DayOfWeek.values())
                .map(day -> day.getDisplayName(TextStyle.NARROW, words.locale()))
                .toList();
    }

    ObservableValue<List<Day>> calendar() {
        return month.flatMap(page -> ofTheDay((game, selected) -> page.atDay(1)
                .datesUntil(page.plusMonths(1).atDay(1))
                .map(date -> day(date, selected, game.outcome(date)))
                .toList()));
    }

    /** Offers the game of a day, or that of the nearest day which can be played. */
    void choose(LocalDate day) {
        LocalDate earliest = showsPuzzle.get() ? DailyPuzzles.FIRST_DAY : today.get();
        chosen.set(Collections.min(List.of(today.get(), Collections.max(List.of(earliest, day)))));
        month.set(YearMonth.from(chosen.get()));
    }

    /** Shows an earlier or a later month, but none after this one. */
    void turnMonth(int by) {
        month.set(Collections.min(List.of(month.get().plusMonths(by), YearMonth.from(today.get()))));
    }

    void play() {
        today.set(Daily.today(clock));
        game().getValue().ifPresent(onPlay);
    }

    @Override
    protected void addCommands(CommandTable table) {
        table.hint("home.play", ScreenCommand.CONFIRM);
        if (showsPuzzle.get()) {
            table.on(ScreenCommand.ARROWS, arrow -> {
                        Direction way = arrow.direction().orElseThrow();
                        choose(chosen.get().plusDays(way.dx()).plusWeeks(way.dy()));
                    })
                    .repeating()
                    .label("daily.day");
        } else {
            table.on(
                            List.of(ScreenCommand.LEFT, ScreenCommand.RIGHT),
                            arrow -> turnMonth(arrow.direction().orElseThrow().dx()))
                    .repeating()
                    .label("hint.month");
        }
        table.on(ScreenCommand.NEXT_GROUP, () -> showPuzzle(!showsPuzzle.get()))
                .label(showsPuzzle.get() ? "daily.tab.challenge" : "daily.tab.puzzle");
        table.hint("hint.back", ScreenCommand.BACK);
    }

    private <T> ObservableValue<T> ofTheDay(BiFunction<DailyGame, LocalDate, T> part) {
        return shown.flatMap(game -> chosen.map(day -> part.apply(game, day)));
    }

    private void keepReadingTheClock() {
        if (isOpen()) {
            instant.set(clock.instant());
            today.set(Daily.today(clock));
            CompletableFuture.delayedExecutor(REFRESH_SECONDS, TimeUnit.SECONDS, Platform::runLater)
                    .execute(this::keepReadingTheClock);
        }
    }

    private Day day(LocalDate date, LocalDate selected, Optional<DailyGame.Outcome> outcome) {
        int place = date.withDayOfMonth(1).getDayOfWeek().getValue() + date.getDayOfMonth() - 2;
        int week = DayOfWeek.values().length;
        String inWords = formatter("daily.date").format(date)
                + outcome.map(it -> ", " + it.inWords()).orElse("");
        return new Day(date, place / week, place % week, date.equals(selected), outcome, inWords);
    }

    private DateTimeFormatter formatter(String key) {
        return DateTimeFormatter.ofPattern(words.get(key), words.locale());
    }
}
