package snakefx.ui.screen.expedition;

import java.time.Clock;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import snakefx.common.Range;
import snakefx.common.RefusalException;
import snakefx.content.expedition.Departure;
import snakefx.content.expedition.RankRule;
import snakefx.content.expedition.SnakeSpecies;
import snakefx.content.look.Theme;
import snakefx.input.CommandTable;
import snakefx.input.ScreenCommand;
import snakefx.player.ExpeditionBook;
import snakefx.player.ExpeditionScore;
import snakefx.profile.Store;
import snakefx.replay.ExpeditionLog;
import snakefx.ui.board.paint.BoardLook;
import snakefx.ui.screen.base.ScreenContext;
import snakefx.ui.screen.base.ViewModel;

/** The start of an expedition: the species, the rank and the seed, with the best runs of those. */
public final class CampViewModel extends ViewModel {
    private static final int ROWS = 10;
    private static final Pattern SEED = Pattern.compile("-?\\d{1,18}");

    /** A species as the player stands with it. */
    record SpeciesNote(String name, String about, boolean isOpen) {}

    /** A line of the table. */
    record Row(ExpeditionScore run, List<String> cells) {}

    final ObjectProperty<SnakeSpecies> species = new SimpleObjectProperty<>();
    final StringProperty seed = new SimpleStringProperty("");
    private final IntegerProperty rank = new SimpleIntegerProperty();
    private final ObservableValue<ExpeditionBook> book;
    private final Optional<ExpeditionLog> waiting;
    private final Clock clock;
    private final ExpeditionRoutes routes;

    /**
     * Creates the screen. It opens on the species and the rank of {@code last}, or else on those that were played last.
     */
    public CampViewModel(
            ScreenContext context,
            Store<ExpeditionBook> book,
            Optional<ExpeditionLog> waiting,
            Optional<Departure> last,
            Clock clock,
            ExpeditionRoutes routes) {
        super(context);
        this.book = observe(book);
        this.waiting = waiting;
        this.clock = clock;
        this.routes = routes;
        Optional<Departure> known = last.or(() -> waiting.map(ExpeditionLog::departure));
        Optional<ExpeditionScore> latest =
                book.value().runs().stream().max(Comparator.comparing(ExpeditionScore::date));
        species.set(known.map(Departure::species)
                .or(() -> latest.map(ExpeditionScore::species))
                .orElse(SnakeSpecies.first()));
        rank.set(known.map(Departure::rank)
                .or(() -> latest.map(ExpeditionScore::rank))
                .orElse(0));
    }

    @Override
    public ObservableValue<BoardLook> look() {
        return lookIn(Theme.DUNES);
    }

    SpeciesNote noteOf(SnakeSpecies kind) {
        boolean isOpen = book.getValue().isOpen(kind);
        return new SpeciesNote(
                words.get("species", kind),
                isOpen ? words.get("species.about", kind) : words.format("species.locked", kind.bossesToOpen()),
                isOpen);
    }

    ObservableValue<String> rankName() {
        return rank.map(it -> words.format("pips", it, RankRule.RANKS.max()));
    }

    /** Returns the rule that the rank adds, and how many others it has. */
    ObservableValue<String> rankRule() {
        return rank.map(it -> RankRule.upTo(it.intValue()))
                .map(rules -> rules.isEmpty()
                        ? words.get("rank.none")
                        : words.format("rank.adds", words.get("rank", rules.get(rules.size() - 1)), rules.size() - 1));
    }

    void stepRank(int by) {
        rank.set(new Range(0, book.getValue().highestRank()).step(rank.get(), by));
    }

    ObservableValue<String> tableTitle() {
        return species.flatMap(
                kind -> rank.map(it -> words.get("species", kind) + " · " + words.format("expedition.rank", it)));
    }

    List<String> headings() {
        return Stream.of("table.rank", "expedition.rooms", "table.score", "table.time", "table.date")
                .map(words::get)
                .toList();
    }

    ObservableValue<List<Row>> table() {
        return book.flatMap(all -> species.flatMap(kind -> rank.map(it -> rows(all.table(kind, it.intValue())))));
    }

    /** Returns the words on the button that continues, if a run waits. */
    Optional<String> toContinue() {
        return waiting.map(log -> words.format("expedition.continue", log.cleared() + 1));
    }

    String toBegin() {
        return words.get(waiting.isPresent() ? "expedition.give-up" : "expedition.begin");
    }

    void resume() {
        routes.resume();
    }

    void watch(Row row) {
        routes.watch(row.run());
    }

    void begin() {
        String typed = seed.get().strip();
        Departure departure;
        try {
            if (!typed.isEmpty() && !SEED.matcher(typed).matches()) {
                throw new RefusalException("expedition.seed", typed);
            }
            departure = book.getValue()
                    .departure(
                            species.get(),
                            rank.get(),
                            typed.isEmpty() ? OptionalLong.empty() : OptionalLong.of(Long.parseLong(typed)));
        } catch (RefusalException refused) {
            notifier.warn(words.refusal("new-game.refused", refused));
            return;
        }
        routes.begin(departure);
    }

    @Override
    protected void addCommands(CommandTable table) {
        table.hint("hint.choose", ScreenCommand.ARROWS);
        table.hint("hint.confirm", ScreenCommand.CONFIRM);
        table.hint("hint.back", ScreenCommand.BACK);
    }

    private List<Row> rows(List<ExpeditionScore> ranking) {
        return ranking.stream()
                .limit(ROWS)
                .map(run -> new Row(
                        run,
                        List.of(
                                Integer.toString(ranking.indexOf(run) + 1),
                                (run.isWon() ? "✓ " : "") + run.rooms(),
                                Integer.toString(run.points()),
                                phrases.time(run.millis()),
                                phrases.day(run.date(), clock))))
                .toList();
    }
}
