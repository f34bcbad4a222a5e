package snakefx.ui.screen.statistics;

import java.time.Clock;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import javafx.beans.value.ObservableValue;
import snakefx.content.Category;
import snakefx.content.look.Theme;
import snakefx.input.CommandTable;
import snakefx.input.ScreenCommand;
import snakefx.player.Score;
import snakefx.player.ScoreBook;
import snakefx.player.Statistics;
import snakefx.profile.Store;
import snakefx.replay.Ending;
import snakefx.ui.board.paint.BoardLook;
import snakefx.ui.screen.base.ScreenContext;
import snakefx.ui.screen.base.ViewModel;

/** The statistics: totals, how the runs ended, and the scores of one table over time. */
public final class StatisticsViewModel extends ViewModel {
    /**
     * One bar of a chart.
     *
     * @param share its length as a part of the longest bar's
     */
    record Bar(String label, String value, double share) {}

    /** The scores of some runs, the oldest first, between the dates of the first and the last. */
    record History(String title, List<Integer> scores, String firstDate, String lastDate) {}

    /** A chart has room for the dots of this many runs. */
    private static final int MOST_CHARTED = 100;

    private final List<Category> charted;
    private final Clock clock;
    private final ObservableValue<ScoreBook> scores;
    private final ObservableValue<Statistics> totals;

    public StatisticsViewModel(ScreenContext context, Store<ScoreBook> scores, List<Category> charted, Clock clock) {
        super(context);
        this.charted = charted;
        this.clock = clock;
        this.scores = observe(scores);
        totals = this.scores.map(Statistics::of);
    }

    @Override
    public ObservableValue<BoardLook> look() {
        return lookIn(Theme.DUNES);
    }

    ObservableValue<String> games() {
        return totals.map(it -> words.format("number", it.games()));
    }

    ObservableValue<String> apples() {
        return totals.map(it -> words.format("number", it.apples()));
    }

    ObservableValue<String> time() {
        return totals.map(it -> phrases.duration(it.millis()));
    }

    /** Returns a bar for each way in which runs have ended, the most frequent first. */
    ObservableValue<List<Bar>> endings() {
        return totals.map(Statistics::endings).map(counts -> {
            long most = counts.values().stream().reduce(1L, Math::max);
            return counts.entrySet().stream()
                    .sorted(Map.Entry.<Ending, Long>comparingByValue()
                            .reversed()
                            .thenComparing(count -> Ending.ALL.indexOf(count.getKey())))
                    .map(count -> new Bar(
                            words.get("cause", count.getKey()),
                            words.format("number", count.getValue()),
                            (double) count.getValue() / most))
                    .toList();
        });
    }

    ObservableValue<History> history() {
        return scores.map(book -> {
            List<Score> all = charted.stream()
                    .flatMap(category -> book.ranking(category).stream())
                    .sorted(Comparator.comparing(Score::date))
                    .toList();
            List<Score> runs = all.subList(Math.max(0, all.size() - MOST_CHARTED), all.size());
            return runs.isEmpty()
                    ? new History(words.get("scores.none"), List.of(), "", "")
                    : new History(
                            words.format(
                                    "statistics.history",
                                    phrases.titleWithTwists(runs.get(0).category())),
                            runs.stream().map(Score::points).toList(),
                            phrases.day(runs.get(0).date(), clock),
                            phrases.day(runs.get(runs.size() - 1).date(), clock));
        });
    }

    @Override
    protected void addCommands(CommandTable table) {
        table.hint("hint.back", ScreenCommand.BACK);
    }
}
