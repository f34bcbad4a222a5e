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
    static final int COLUMNS = 6;
    static final int ROWS = 5;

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
    private final Consumer<Setup> onPlay;
    private final ObjectProperty<Puzzle> selected = new SimpleObjectProperty<>();

    public PuzzlesViewModel(ScreenContext context, Pack pack, Store<PuzzleProgress> progress, Consumer<Setup> onPlay) {
        super(context);
        this.progress = observe(progress);
        this.onPlay = onPlay;
        this.pack = pack;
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

    /** Returns the rows of the page that has the selected puzzle. A long set takes several rows. */
    ObservableValue<List<List<Puzzle>>> page() {
        var rows = new ArrayList<List<Puzzle>>();
        for (Puzzle puzzle : Puzzle.in(pack)) {
            List<Puzzle> last = rows.isEmpty() ? List.of() : rows.get(rows.size() - 1);
            if (last.isEmpty()
                    || last.size() == COLUMNS
                    || !last.get(0).entry().chapter().equals(puzzle.entry().chapter())) {
                rows.add(new ArrayList<>());
            }
            rows.get(rows.size() - 1).add(puzzle);
        }
        return selected.map(puzzle -> {
            int first =
                    (int) rows.stream().takeWhile(row -> !row.contains(puzzle)).count() / ROWS * ROWS;
            return rows.subList(first, Math.min(rows.size(), first + ROWS));
        });
    }

    String setOf(Puzzle puzzle) {
        Pack.Chapter set = puzzle.entry().chapter();
        return pack.equals(Puzzle.PACK) ? words.get("puzzles.set." + set.number()) : Phrases.levelName(set.name());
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
        List<Puzzle> all = Puzzle.in(pack);
        if (page().getValue().stream().mapToInt(List::size).sum() < all.size()) {
            table.on(
                            ScreenCommand.NEXT_GROUP,
                            () -> selected.set(Choices.step(
                                    all,
                                    page().getValue().stream()
                                            .flatMap(List::stream)
                                            .reduce((earlier, later) -> later)
                                            .orElseThrow(),
                                    1)))
                    .label("library.page");
            table.on(
                    ScreenCommand.PREVIOUS_GROUP,
                    () -> selected.set(
                            Choices.step(all, page().getValue().get(0).get(0), -1)));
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
}
