package snakefx.ui.screen.puzzles;

import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import snakefx.content.Puzzle;
import snakefx.content.Setup;
import snakefx.content.look.Theme;
import snakefx.input.CommandTable;
import snakefx.input.ScreenCommand;
import snakefx.player.PuzzleProgress;
import snakefx.profile.Store;
import snakefx.ui.board.paint.BoardLook;
import snakefx.ui.screen.base.ScreenContext;
import snakefx.ui.screen.base.ViewModel;

/** The puzzles in their sets, and a line about the one that is selected. */
public final class PuzzlesViewModel extends ViewModel {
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
    private final Consumer<Setup> onPlay;
    private final ObjectProperty<Puzzle> selected = new SimpleObjectProperty<>();

    public PuzzlesViewModel(ScreenContext context, Store<PuzzleProgress> progress, Consumer<Setup> onPlay) {
        super(context);
        this.progress = observe(progress);
        this.onPlay = onPlay;
        selected.set(this.progress.getValue().suggestion());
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

    List<String> sets() {
        return IntStream.rangeClosed(1, Puzzle.PACK.chapters().size())
                .mapToObj(set -> words.get("puzzles.set." + set))
                .toList();
    }

    ObservableValue<Card> card(Puzzle puzzle) {
        return progress.map(soFar -> card(puzzle, soFar));
    }

    ObservableValue<String> total() {
        return progress.map(
                soFar -> words.format("puzzles.total", soFar.solvedCount(), Puzzle.ALL.size(), soFar.crownedCount()));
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
