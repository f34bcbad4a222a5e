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
import snakefx.profile.Store;
import snakefx.replay.Match;
import snakefx.storage.format.PlayedMatch;
import snakefx.ui.board.paint.BoardLook;
import snakefx.ui.control.ScoreRow;
import snakefx.ui.screen.ScreenContext;
import snakefx.ui.screen.ViewModel;

/** The latest runs and matches, whose replays are all kept. */
public final class RecentViewModel extends ViewModel {
    /** The routes that open the replay viewer. */
    public interface Routes {
        void watch(Score run);

        void watch(PlayedMatch match);
    }

    /** One line of the list, and how to watch it. */
    record Entry(Instant date, ScoreRow row, Runnable watch) {}

    private final Clock clock;
    private final Routes routes;
    private final ObservableValue<ScoreBook> scores;
    private final ObjectProperty<List<PlayedMatch>> matches = new SimpleObjectProperty<>(List.of());
    private final ObjectProperty<Entry> selected = new SimpleObjectProperty<>();

    public RecentViewModel(
            ScreenContext context, Store<ScoreBook> scores, MatchRepository stored, Clock clock, Routes routes) {
        super(context);
        this.clock = clock;
        this.routes = routes;
        this.scores = observe(scores);
        tasks.run(stored.latest()::get, matches::set);
    }

    @Override
    public ObservableValue<BoardLook> look() {
        return lookIn(Theme.DUNES);
    }

    /** Returns the runs and the matches together, the newest first. */
    ObservableValue<List<Entry>> entries() {
        return scores.flatMap(book -> matches.map(played -> Stream.concat(
                        book.latest(ScoreBook.RECENT_RUNS).stream().map(this::entry),
                        played.stream().map(this::entry))
                .sorted(Comparator.comparing(Entry::date).reversed())
                .toList()));
    }

    /** Returns the property for the selected entry, which is null while the list is empty. */
    ObjectProperty<Entry> selected() {
        return selected;
    }

    private void watchSelected() {
        Optional.ofNullable(selected.get()).ifPresent(entry -> entry.watch().run());
    }

    @Override
    protected void addCommands(CommandTable table) {
        table.hint("hint.choose", ScreenCommand.UP, ScreenCommand.DOWN);
        table.on(ScreenCommand.CONFIRM, this::watchSelected).label("hint.watch");
        table.hint("hint.back", ScreenCommand.BACK);
    }

    private Entry entry(Score run) {
        return new Entry(
                run.date(),
                brief(ScoreRow.of(new Standing.Row(0, run), Optional.empty(), phrases, clock), run.category()),
                () -> routes.watch(run));
    }

    private Entry entry(PlayedMatch played) {
        Match match = played.match();
        return new Entry(
                played.date(),
                brief(
                        ScoreRow.of(match, played.date(), phrases, clock),
                        match.setup().category()),
                () -> routes.watch(played));
    }

    private ScoreRow brief(ScoreRow row, Category category) {
        return row.without("rank")
                .without("length")
                .withNote(phrases.title(category) + " · " + phrases.details(category));
    }
}
