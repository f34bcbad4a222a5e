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
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import snakefx.content.Daily;
import snakefx.content.Medal;
import snakefx.content.Setup;
import snakefx.input.CommandTable;
import snakefx.input.ScreenCommand;
import snakefx.player.DailyRecord;
import snakefx.player.Score;
import snakefx.player.ScoreBook;
import snakefx.profile.Store;
import snakefx.text.Words;
import snakefx.ui.board.paint.BoardLook;
import snakefx.ui.screen.base.ScreenContext;
import snakefx.ui.screen.base.ViewModel;

/** The page of the daily challenge: today's game and its medals, beside a calendar of the medals so far. */
public final class DailyViewModel extends ViewModel {
    private static final long REFRESH_SECONDS = 15;

    /** A medal of today's game, with the score that earns it. */
    record Target(Medal medal, int points, boolean isEarned, String inWords) {}

    /** One day of the calendar, with its place in the grid of weeks. */
    record Day(
            int number,
            int week,
            int column,
            boolean isToday,
            boolean wasPlayed,
            Optional<Medal> medal,
            String inWords) {}

    private final ObservableValue<ScoreBook> scores;
    private final Clock clock;
    private final Consumer<Setup> onPlay;
    private final ObjectProperty<Instant> instant = new SimpleObjectProperty<>();
    private final ObjectProperty<LocalDate> today = new SimpleObjectProperty<>();
    private final ObjectProperty<YearMonth> month = new SimpleObjectProperty<>();

    public DailyViewModel(ScreenContext context, Store<ScoreBook> scores, Clock clock, Consumer<Setup> onPlay) {
        super(context);
        this.scores = observe(scores);
        this.clock = clock;
        this.onPlay = onPlay;
        keepReadingTheClock();
        month.set(YearMonth.from(today.get()));
    }

    @Override
    public ObservableValue<BoardLook> look() {
        return game().map(Setup::theme).flatMap(this::lookIn);
    }

    Words words() {
        return words;
    }

    ObservableValue<Setup> game() {
        return today.map(Daily::setup);
    }

    ObservableValue<String> date() {
        return today.map(formatter("daily.date")::format);
    }

    ObservableValue<String> options() {
        return game().map(setup -> phrases.subtitle(setup.category()));
    }

    ObservableValue<String> best() {
        return game().flatMap(setup -> scores.map(book -> words.format("daily.best", book.best(setup.category()))));
    }

    ObservableValue<List<Target>> targets() {
        return game().map(Setup::category)
                .flatMap(game -> scores.map(book -> Stream.of(Medal.values())
                        .map(medal -> new Target(
                                medal,
                                medal.points(game),
                                book.best(game) >= medal.points(game),
                                words.format("medal.points", words.get("medal", medal), medal.points(game))))
                        .toList()));
    }

    ObservableValue<String> streak() {
        return today.flatMap(day -> scores.map(
                book -> words.format("daily.streak", DailyRecord.of(book).streak(day))));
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
        return month.flatMap(shown -> today.flatMap(now -> scores.map(book -> {
            Map<LocalDate, Score> played = new HashMap<>();
            DailyRecord.of(book)
                    .bestOfEachDay()
                    .forEach(run -> played.putIfAbsent(run.category().day().orElseThrow(), run));
            return shown.atDay(1)
                    .datesUntil(shown.plusMonths(1).atDay(1))
                    .map(date -> day(date, now, Optional.ofNullable(played.get(date))))
                    .toList();
        })));
    }

    /** Shows an earlier or a later month, but none after this one. */
    void turnMonth(int by) {
        month.set(Collections.min(List.of(month.get().plusMonths(by), YearMonth.from(today.get()))));
    }

    void play() {
        onPlay.accept(Daily.setup(Daily.today(clock)));
    }

    @Override
    protected void addCommands(CommandTable table) {
        table.hint("home.play", ScreenCommand.CONFIRM);
        table.on(
                        List.of(ScreenCommand.LEFT, ScreenCommand.RIGHT),
                        arrow -> turnMonth(arrow.direction().orElseThrow().dx()))
                .repeating()
                .label("hint.month");
        table.hint("hint.back", ScreenCommand.BACK);
    }

    private void keepReadingTheClock() {
        if (isOpen()) {
            instant.set(clock.instant());
            today.set(Daily.today(clock));
            CompletableFuture.delayedExecutor(REFRESH_SECONDS, TimeUnit.SECONDS, Platform::runLater)
                    .execute(this::keepReadingTheClock);
        }
    }

    private Day day(LocalDate date, LocalDate now, Optional<Score> best) {
        int place = date.withDayOfMonth(1).getDayOfWeek().getValue() + date.getDayOfMonth() - 2;
        int week = DayOfWeek.values().length;
        Optional<Medal> medal = best.flatMap(run -> Medal.earnedBy(run.points(), run.category()));
        String inWords = formatter("daily.date").format(date)
                + best.map(run -> ", " + words.format("home.points", run.points()))
                        .orElse("")
                + medal.map(it -> ", " + words.get("medal", it)).orElse("");
        return new Day(
                date.getDayOfMonth(), place / week, place % week, date.equals(now), best.isPresent(), medal, inWords);
    }

    private DateTimeFormatter formatter(String key) {
        return DateTimeFormatter.ofPattern(words.get(key), words.locale());
    }
}
