package snakefx.ui.screen.puzzles;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import snakefx.common.Choices;
import snakefx.content.Puzzle;
import snakefx.content.Setup;
import snakefx.content.level.Pack;
import snakefx.content.look.Theme;
import snakefx.input.CommandTable;
import snakefx.input.ScreenCommand;
import snakefx.player.PuzzleProgress;
import snakefx.profile.Store;
import snakefx.text.Phrases;
import snakefx.ui.board.paint.BoardLook;
import snakefx.ui.screen.base.ScreenContext;
import snakefx.ui.screen.base.ViewModel;

/** The puzzles in their sets, and a line about the one that is selected. */
public final class PuzzlesViewModel extends ViewModel {
    static final int FEWEST_COLUMNS = 6;
    static final int FEWEST_ROWS = 5;
    private static final int MOST_COLUMNS = 10;
    private static final int MOST_ROWS = 6;

    /** How far the player is with a puzzle. */
    enum State {
        LOCKED,
        OPEN,
        SOLVED,
        CROWNED
    }

    /** One puzzle in the list, with its state in words. */
    record Card(Puzzle puzzle, State state, String status) {}

    private final ObservableValue<PuzzleProgress> progress;
    private final Pack pack;
    private final List<List<List<Puzzle>>> pages;
    private final Consumer<Setup> onPlay;
    private final ObjectProperty<Puzzle> selected = new SimpleObjectProperty<>();

    public PuzzlesViewModel(ScreenContext context, Pack pack, Store<PuzzleProgress> progress, Consumer<Setup> onPlay) {
        super(context);
        this.progress = observe(progress);
        this.onPlay = onPlay;
        this.pack = pack;
        pages = pagesOf(pack);
        selected.set(this.progress.getValue().suggestion(pack));
    }

    @Override
    public ObservableValue<BoardLook> look() {
        return lookIn(Theme.ORCHARD);
    }

    ObservableValue<BoardLook> lookOf(Puzzle puzzle) {
        return lookIn(puzzle.setup().theme());
    }

    ObjectProperty<Puzzle> selected() {
        return selected;
    }

    String title() {
        return pack.equals(Puzzle.PACK) ? words.get("puzzles.title") : Phrases.levelName(pack.name());
    }

    /** Returns the rows of the page that has the selected puzzle. */
    ObservableValue<List<List<Puzzle>>> page() {
        return selected.map(puzzle -> pages.stream()
                .filter(page -> page.stream().anyMatch(row -> row.contains(puzzle)))
                .findFirst()
                .orElseThrow());
    }

    /** Returns which page is shown, or an empty string if there is only one. */
    ObservableValue<String> pageNumber() {
        return page().map(page -> pages.size() == 1
                ? ""
                : words.get("library.page") + " "
                        + words.format("library.page.number", pages.indexOf(page) + 1, pages.size()));
    }

    void turnPage(int by) {
        selected.set(Choices.step(pages, page().getValue(), by).get(0).get(0));
    }

    String setOf(Puzzle puzzle) {
        return phrases.set(puzzle);
    }

    ObservableValue<Card> card(Puzzle puzzle) {
        return progress.map(soFar -> card(puzzle, soFar));
    }

    ObservableValue<String> total() {
        return progress.map(soFar -> words.format(
                "puzzles.total", soFar.solvedCount(pack), pack.entries().size(), soFar.crownedCount(pack)));
    }

    ObservableValue<String> name() {
        return selected.map(this::nameOf);
    }

    String nameOf(Puzzle puzzle) {
        return phrases.name(puzzle.level().id());
    }

    ObservableValue<String> status() {
        return selected.flatMap(this::card).map(Card::status);
    }

    void play(Puzzle puzzle) {
        if (progress.getValue().isOpen(puzzle)) {
            onPlay.accept(puzzle.setup());
        } else {
            notifier.inform(words.get("puzzles.locked"));
        }
    }

    @Override
    protected void addCommands(CommandTable table) {
        table.hint("hint.choose", ScreenCommand.ARROWS);
        table.hint("home.play", ScreenCommand.CONFIRM);
        if (pages.size() > 1) {
            table.on(ScreenCommand.NEXT_GROUP, () -> turnPage(1)).label("puzzles.more");
            table.on(ScreenCommand.PREVIOUS_GROUP, () -> turnPage(-1));
        }
        table.hint("hint.back", ScreenCommand.BACK);
    }

    private Card card(Puzzle puzzle, PuzzleProgress soFar) {
        if (soFar.isCrowned(puzzle)) {
            return new Card(puzzle, State.CROWNED, words.format("puzzles.status.crowned", puzzle.fewestMoves()));
        } else if (soFar.isSolved(puzzle)) {
            return new Card(puzzle, State.SOLVED, words.format("puzzles.status.solved", puzzle.fewestMoves()));
        }
        return soFar.isOpen(puzzle)
                ? new Card(puzzle, State.OPEN, words.get("puzzles.status.open"))
                : new Card(puzzle, State.LOCKED, words.get("puzzles.locked"));
    }

    /** A long set takes several rows. A page is as wide as its first row, so a longer row begins the next page. */
    private static List<List<List<Puzzle>>> pagesOf(Pack pack) {
        var pages = new ArrayList<List<List<Puzzle>>>();
        for (List<Puzzle> set :
                Puzzle.in(pack).stream().map(Puzzle::set).distinct().toList()) {
            for (int first = 0; first < set.size(); first += MOST_COLUMNS) {
                List<Puzzle> row = set.subList(first, Math.min(set.size(), first + MOST_COLUMNS));
                List<List<Puzzle>> last = pages.isEmpty() ? List.of() : pages.get(pages.size() - 1);
                if (last.isEmpty()
                        || last.size() == MOST_ROWS
                        || row.size() > Math.max(FEWEST_COLUMNS, last.get(0).size())) {
                    pages.add(new ArrayList<>());
                }
                pages.get(pages.size() - 1).add(row);
            }
        }
        return pages;
    }
}
