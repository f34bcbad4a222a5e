package snakefx.ui.screen.recent;

import java.time.Clock;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import snakefx.content.Category;
import snakefx.content.look.Theme;
import snakefx.input.CommandTable;
import snakefx.input.ScreenCommand;
import snakefx.player.Score;
import snakefx.player.ScoreBook;
import snakefx.player.Standing;
import snakefx.profile.MatchRepository;
import snakefx.profile.RunRepository;
import snakefx.profile.Store;
import snakefx.replay.Match;
import snakefx.replay.Replay;
import snakefx.storage.format.PlayedMatch;
import snakefx.text.Phrases;
import snakefx.ui.board.paint.BoardLook;
import snakefx.ui.control.ScoreRow;
import snakefx.ui.screen.base.ScreenContext;
import snakefx.ui.screen.base.ViewModel;

/** The latest runs and matches, whose replays are all kept, and the runs that can be continued. */
public final class RecentViewModel extends ViewModel {
    /** The screens that the list leads to. */
    public interface Routes {
        void watch(Score run);

        void watch(PlayedMatch match);

        void continueRun(String id);
    }

    /** One line of the list, with what Enter does there, and the key of that action's label. */
    record Entry(Instant date, ScoreRow row, Runnable open, String label) {}

    private final Clock clock;
    private final Routes routes;
    private final ObservableValue<ScoreBook> scores;
    private final ObjectProperty<List<PlayedMatch>> matches = new SimpleObjectProperty<>(List.of());
    private final ObjectProperty<List<RunRepository.Entry>> unfinished = new SimpleObjectProperty<>(List.of());
    private final ObjectProperty<Entry> selected = new SimpleObjectProperty<>();

    public RecentViewModel(
            ScreenContext context, Store<ScoreBook> scores, MatchRepository stored, RunRepository runs, Routes routes) {
        super(context);
        this.clock = runs.clock();
        this.routes = routes;
        this.scores = observe(scores);
        tasks.run(stored.latest()::get, matches::set);
        tasks.run(runs.allUnfinished()::get, unfinished::set);
        commandsDependOn(selected);
    }

    @Override
    public ObservableValue<BoardLook> look() {
        return lookIn(Theme.DUNES);
    }

    /** Returns the runs and the matches together, the newest first. */
    ObservableValue<List<Entry>> entries() {
        return scores.flatMap(book -> matches.flatMap(played -> unfinished.map(left -> Stream.of(
                        left.stream().map(this::entry),
                        book.latest(ScoreBook.RECENT_RUNS).stream()
                                .filter(run ->
                                        left.stream().noneMatch(it -> it.id().equals(run.id())))
                                .map(this::entry),
                        played.stream().map(this::entry))
                .flatMap(entries -> entries)
                .sorted(Comparator.comparing(Entry::date).reversed())
                .toList())));
    }

    /** Returns the property for the selected entry, which is null while the list is empty. */
    ObjectProperty<Entry> selected() {
        return selected;
    }

    @Override
    protected void addCommands(CommandTable table) {
        table.hint("hint.choose", ScreenCommand.UP, ScreenCommand.DOWN);
        Optional.ofNullable(selected.get())
                .ifPresent(
                        entry -> table.on(ScreenCommand.CONFIRM, entry.open()).label(entry.label()));
        table.hint("hint.back", ScreenCommand.BACK);
    }

    private Entry entry(Score run) {
        return new Entry(
                run.date(),
                brief(ScoreRow.of(new Standing.Row(0, run), Optional.empty(), phrases, clock), run.category()),
                () -> routes.watch(run),
                "hint.watch");
    }

    private Entry entry(PlayedMatch played) {
        Match match = played.match();
        return new Entry(
                played.date(),
                brief(
                        ScoreRow.of(phrases.outcome(match), Phrases.tally(match), phrases.day(played.date(), clock)),
                        match.setup().category()),
                () -> routes.watch(played),
                "hint.watch");
    }

    private Entry entry(RunRepository.Entry left) {
        Replay replay = left.run().replay();
        ScoreRow row = ScoreRow.of(
                words.get("recent.unfinished"),
                Integer.toString(replay.end().score()),
                phrases.day(left.run().saved(), clock));
        return new Entry(
                left.run().saved(),
                brief(row, replay.setup().category()),
                () -> routes.continueRun(left.id()),
                "home.continue");
    }

    private ScoreRow brief(ScoreRow row, Category category) {
        return row.without("rank")
                .without("length")
                .withNote(phrases.title(category) + " · "
                        + category.kind().subtitle().map(words::format).orElseGet(() -> phrases.details(category)));
    }
}
