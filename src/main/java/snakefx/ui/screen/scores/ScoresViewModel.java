package snakefx.ui.screen.scores;

import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import snakefx.common.Choices;
import snakefx.content.Category;
import snakefx.content.Daily;
import snakefx.content.Setup;
import snakefx.content.look.Theme;
import snakefx.input.CommandTable;
import snakefx.input.ScreenCommand;
import snakefx.player.Score;
import snakefx.player.ScoreBook;
import snakefx.player.Standing;
import snakefx.profile.Records;
import snakefx.text.ChallengePhrases;
import snakefx.ui.board.paint.BoardLook;
import snakefx.ui.control.ScoreRow;
import snakefx.ui.screen.base.ScreenContext;
import snakefx.ui.screen.base.ViewModel;

/** The high scores: the categories, and the ten best runs of the selected one. */
public final class ScoresViewModel extends ViewModel {
    /** The screens that the high scores lead to. */
    public interface Routes {
        void play(Setup setup);

        void watch(Score run);

        void recentGames();

        /** Opens the statistics, with a chart of the runs of some categories. */
        void statistics(List<Category> charted);
    }

    /**
     * The part of the screen that has the focus. The rest of the screen waits while the question whether to clear a
     * table is open.
     */
    enum FocusArea {
        CATEGORIES,
        ROWS,
        QUESTION
    }

    /**
     * The table of the selected category.
     *
     * @param splits the best times in words, or an empty string
     */
    record Table(String title, String details, List<ScoreRow> rows, String splits, boolean hasKnownSeed) {}

    private final Records records;
    private final Clock clock;
    private final Routes routes;
    private final ObservableValue<ScoreBooks> scores;
    private final ObservableValue<List<ScorePage>> pages;
    private final ObservableValue<List<ScoreGroup>> groups;
    private final ObservableValue<ScoreGroup> group;
    private final ObjectProperty<Optional<ScoreGroup>> chosenGroup = new SimpleObjectProperty<>(Optional.empty());
    private final ObservableValue<Boolean> empty;
    private final ObjectProperty<ScorePage> selected = new SimpleObjectProperty<>();
    private final ObjectProperty<FocusArea> focus = new SimpleObjectProperty<>(FocusArea.CATEGORIES);
    private final ObjectProperty<Optional<Score>> removable = new SimpleObjectProperty<>(Optional.empty());

    public ScoresViewModel(ScreenContext context, Records records, Clock clock, Routes routes) {
        super(context);
        this.records = records;
        this.clock = clock;
        this.routes = routes;
        ObservableValue<ScoreBook> friends = observe(records.friends().book());
        this.scores = observe(records.scores()).flatMap(own -> friends.map(sent -> new ScoreBooks(own, sent)));
        ObservableValue<List<ScorePage>> all = this.scores.map(book -> ScorePage.all(book, Daily.today(clock), words));
        groups = all.map(found ->
                found.stream().map(ScorePage::group).distinct().sorted().toList());
        // The screen opens on the group that was played last.
        group = all.flatMap(found -> chosenGroup.map(chosen -> chosen.filter(groups.getValue()::contains)
                .or(() -> found.stream().findFirst().map(ScorePage::group))
                .orElse(ScoreGroup.MODES)));
        pages = all.flatMap(found -> group.map(
                shown -> found.stream().filter(page -> page.group() == shown).toList()));
        empty = all.map(List::isEmpty);
        commandsDependOn(empty, groups, focus, removable);
    }

    @Override
    public ObservableValue<BoardLook> look() {
        return lookIn(Theme.DUNES);
    }

    /** Returns the groups that have a table. */
    ObservableValue<List<ScoreGroup>> groups() {
        return groups;
    }

    ObservableValue<ScoreGroup> group() {
        return group;
    }

    String nameOf(ScoreGroup named) {
        return words.get("scores.group", named);
    }

    String twistsOf(ScorePage page) {
        return phrases.twists(page.twists());
    }

    void showGroup(ScoreGroup wanted) {
        chosenGroup.set(Optional.of(wanted));
        keep();
    }

    void showStatistics() {
        routes.statistics(
                Optional.ofNullable(selected.get()).map(ScorePage::categories).orElse(List.of()));
    }

    Routes routes() {
        return routes;
    }

    /** Returns the tables of the group in view, the last played first. */
    ObservableValue<List<ScorePage>> pages() {
        return pages;
    }

    ObservableValue<Boolean> empty() {
        return empty;
    }

    /** Holds null while there are no scores. */
    ObjectProperty<ScorePage> selected() {
        return selected;
    }

    ObjectProperty<FocusArea> focus() {
        return focus;
    }

    ObservableValue<Table> table() {
        return selected.flatMap(page -> scores.map(book -> table(page, book)));
    }

    ObservableValue<String> question() {
        return selected.flatMap(page ->
                scores.map(book -> words.format("scores.clear.text", page.runs(book), page.title(), page.details())));
    }

    void play() {
        routes.play(settings().getValue().lastGame());
    }

    void askToClear() {
        focus.set(FocusArea.QUESTION);
    }

    /** Notes the row that has the focus. Delete removes a friend's run alone. */
    void focusOn(Score run) {
        removable.set(Optional.of(run).filter(scores.getValue()::isAFriends));
    }

    void keep() {
        focus.set(FocusArea.CATEGORIES);
    }

    void clear() {
        Optional.ofNullable(selected.get()).ifPresent(page -> records.clear(page.categories()));
        keep();
    }

    @Override
    protected void addCommands(CommandTable table) {
        if (focus.get() == FocusArea.QUESTION) {
            table.hint("hint.choose", ScreenCommand.UP, ScreenCommand.DOWN);
            table.hint("hint.confirm", ScreenCommand.CONFIRM);
            table.on(ScreenCommand.BACK, this::keep).label("hint.keep");
            return;
        }
        table.on(ScreenCommand.PLAY, this::play);
        if (empty.getValue()) {
            table.hint("home.play", ScreenCommand.CONFIRM);
            table.on(ScreenCommand.RECENT, routes::recentGames).label("recent.title");
            table.on(ScreenCommand.STATISTICS, this::showStatistics);
        } else {
            if (groups.getValue().size() > 1) {
                table.on(
                                ScreenCommand.NEXT_GROUP,
                                () -> showGroup(Choices.step(groups.getValue(), group.getValue(), 1)))
                        .label("hint.group");
                table.on(
                        ScreenCommand.PREVIOUS_GROUP,
                        () -> showGroup(Choices.step(groups.getValue(), group.getValue(), -1)));
            } else {
                table.hint("hint.choose", ScreenCommand.ARROWS);
            }
            table.hint("hint.watch", ScreenCommand.CONFIRM);
            table.on(ScreenCommand.RECENT, routes::recentGames).label("hint.recent");
            table.on(ScreenCommand.STATISTICS, this::showStatistics).label("statistics.title");
            removable
                    .get()
                    .filter(any -> focus.get() == FocusArea.ROWS)
                    .ifPresentOrElse(
                            run -> table.on(ScreenCommand.DELETE, () -> remove(run))
                                    .label("scores.remove"),
                            () -> table.on(ScreenCommand.DELETE, this::askToClear)
                                    .label("hint.clear"));
            table.on(ScreenCommand.LEFT, this::keep);
            if (focus.get() == FocusArea.CATEGORIES) {
                table.on(List.of(ScreenCommand.RIGHT, ScreenCommand.CONFIRM), command -> focus.set(FocusArea.ROWS));
            }
        }
        table.hint("hint.back", ScreenCommand.BACK);
    }

    private void remove(Score run) {
        keep();
        removable.set(Optional.empty());
        records.friends().remove(List.of(run));
    }

    /** Builds a page's table. In the daily challenge's table, each day's options take the place of the length. */
    private Table table(ScorePage page, ScoreBooks books) {
        ScoreBook book = books.own();
        List<Standing.Row> top = page.standing(books).top(ScoreBook.TABLE_SIZE);
        Optional<Score> newest = page.newest(book);
        var rows = new ArrayList<>(List.of(ScoreRow.heading(words)));
        for (Standing.Row row : top) {
            ScoreRow line = ScoreRow.of(row, newest, phrases, clock)
                    .withNote(page.daily() ? phrases.details(row.score().category()) : "");
            rows.add(
                    books.isAFriends(row.score())
                            ? line.ofAFriend(words.format(
                                    "scores.friend",
                                    new ChallengePhrases(words).name(row.score().name())))
                            : line);
        }
        if (page.daily()) {
            rows.replaceAll(row -> row.without("length"));
        }
        String splits = page.bestSplits(book, words);
        return new Table(
                page.title(),
                page.details(),
                rows,
                splits.isEmpty() ? "" : words.format("scores.splits", splits),
                top.stream().anyMatch(row -> row.score().knownSeed()));
    }
}
