package snakefx.ui.screen.statistics;

import java.util.List;
import java.util.Map;
import javafx.beans.value.ObservableValue;
import snakefx.input.CommandTable;
import snakefx.input.ScreenCommand;
import snakefx.player.Score;
import snakefx.player.ScoreBook;
import snakefx.player.Statistics;
import snakefx.profile.Store;
import snakefx.replay.Ending;
import snakefx.ui.screen.ScreenContext;
import snakefx.ui.screen.ViewModel;

/** The statistics: totals, how the runs ended, and the latest scores. */
public final class StatisticsViewModel extends ViewModel {
    /**
     * One bar of a chart.
     *
     * @param share its length as a part of the longest bar's
     */
    record Bar(String label, String value, double share) {}

    private final ObservableValue<ScoreBook> scores;
    private final ObservableValue<Statistics> totals;

    public StatisticsViewModel(ScreenContext context, Store<ScoreBook> scores) {
        super(context);
        this.scores = observe(scores);
        totals = this.scores.map(Statistics::of);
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

    /** Returns a bar for each of the latest runs, the newest first. */
    ObservableValue<List<Bar>> latestScores() {
        return scores.map(book -> book.latest(ScoreBook.RECENT_RUNS)).map(runs -> {
            int most = runs.stream().mapToInt(Score::points).reduce(1, Math::max);
            return runs.stream()
                    .map(run -> new Bar("", Integer.toString(run.points()), (double) run.points() / most))
                    .toList();
        });
    }

    @Override
    protected void addCommands(CommandTable table) {
        table.hint("hint.back", ScreenCommand.BACK);
    }
}
