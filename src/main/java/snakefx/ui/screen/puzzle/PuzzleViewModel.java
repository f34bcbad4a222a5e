package snakefx.ui.screen.puzzle;

import java.time.format.DateTimeFormatter;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.stream.Collectors;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyIntegerProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import snakefx.bot.Solver;
import snakefx.content.Celebration;
import snakefx.content.Puzzle;
import snakefx.content.Setup;
import snakefx.engine.PuzzleMove;
import snakefx.engine.grid.Cell;
import snakefx.engine.grid.Direction;
import snakefx.engine.state.SnakeView;
import snakefx.engine.twist.TwistType;
import snakefx.input.CommandTable;
import snakefx.input.GameCommand;
import snakefx.input.ScreenCommand;
import snakefx.profile.PuzzlePlay;
import snakefx.session.PuzzleSession;
import snakefx.ui.audio.Sound;
import snakefx.ui.board.paint.BoardLook;
import snakefx.ui.board.scene.BoardFrame;
import snakefx.ui.screen.base.MusicCue;
import snakefx.ui.screen.base.ScreenContext;
import snakefx.ui.screen.base.ViewModel;
import snakefx.ui.screen.system.ClipboardText;

/** The screen on which a puzzle is played, one move for each key. */
public final class PuzzleViewModel extends ViewModel {
    /** The screens that a puzzle leads to. */
    public interface Routes {
        void play(Setup setup);

        void back();

        void celebrate(Celebration occasion, Runnable afterwards);
    }

    /** How the puzzle stands, which the note beneath the board shows by its picture. */
    enum Outcome {
        OPEN,
        SOLVED,
        CROWNED
    }

    private final PuzzlePlay play;
    private final PuzzleSession session;
    private final Routes routes;
    private final ObservableValue<BoardLook> look;
    private final PuzzleAnimation animation;

    private final IntegerProperty moves = new SimpleIntegerProperty();
    private final StringProperty note = new SimpleStringProperty("");
    private final ObjectProperty<Outcome> outcome = new SimpleObjectProperty<>(Outcome.OPEN);
    private Optional<Direction> hinted = Optional.empty();

    public PuzzleViewModel(ScreenContext context, PuzzlePlay play, Routes routes) {
        super(context);
        this.play = play;
        this.routes = routes;
        session = play.session();
        look = lookIn(session.setup().theme());
        animation = new PuzzleAnimation(session.copyOfGame(), look, speaker, now());
        animation.advance(hinted, now());
        commandsDependOn(outcome, settings());
        publish();
    }

    @Override
    public ObservableValue<BoardLook> look() {
        return look;
    }

    @Override
    public ObservableValue<MusicCue> music() {
        return new SimpleObjectProperty<>(MusicCue.WORLD);
    }

    @Override
    public boolean allowsCodes() {
        return false;
    }

    ObservableValue<BoardFrame> frame() {
        return animation.board().frame();
    }

    ReadOnlyIntegerProperty moves() {
        return moves;
    }

    int fewestMoves() {
        return session.fewestMoves();
    }

    String title() {
        return day().map(day -> words.format("puzzle.of-day", day))
                .orElse(phrases.name(session.level().id()));
    }

    String subtitle() {
        return play.puzzle()
                .filter(puzzle -> puzzle.day().isEmpty())
                .map(puzzle -> phrases.set(puzzle) + " · "
                        + words.format(
                                "library.page.number",
                                puzzle.set().indexOf(puzzle) + 1,
                                puzzle.set().size()))
                .orElse(phrases.goal(session.setup().objective()));
    }

    Set<TwistType> twists() {
        return session.setup().namedTwists();
    }

    String rules() {
        return twists().stream().map(phrases::rule).collect(Collectors.joining("  "));
    }

    /** Returns the line beneath the board: the lesson, a hint, or how the puzzle was solved. */
    ObservableValue<String> note() {
        return note;
    }

    ObservableValue<Outcome> outcome() {
        return outcome;
    }

    String proceedLabel() {
        return words.get(proceedKey());
    }

    /** Leaves a solved puzzle, for the next one if there is any. */
    void proceed() {
        Optional<Puzzle> next = play.next();
        routes.back();
        next.ifPresent(puzzle -> routes.play(puzzle.setup()));
        if (play.wasTheLast()) {
            routes.celebrate(Celebration.PUZZLES, () -> {});
        }
    }

    /** Chooses the snake that was clicked, or else moves towards a cell in the head's row or column. */
    void click(Cell cell) {
        Optional<SnakeView> clicked = session.game()
                .living()
                .filter(snake ->
                        snake.segments().stream().anyMatch(part -> part.cell().equals(cell)))
                .findFirst();
        Cell head = session.game().chosen().head();
        if (clicked.isPresent() && session.choose(clicked.get().index())) {
            showChoice();
        } else {
            Direction.ALL.stream()
                    .filter(way -> !cell.equals(head)
                            && head.towards(way, head.distanceTo(cell)).equals(cell))
                    .forEach(this::move);
        }
    }

    @Override
    protected void addCommands(CommandTable table) {
        if (outcome.get() == Outcome.OPEN) {
            table.on(ScreenCommand.SOLO_STEERING, key -> move(key.direction().orElseThrow()));
            table.hint("hint.move", GameCommand.ALTERNATE_SET);
            if (session.hasAChoice()) {
                table.on(ScreenCommand.OTHER_SNAKE, this::chooseNext).label("puzzle.other-snake");
            }
        } else {
            table.on(ScreenCommand.CONFIRM, this::proceed).label(proceedKey());
            day().ifPresent(day ->
                    table.on(ScreenCommand.COPY_CODE, () -> copyResult(day)).label("hint.copy-code"));
        }
        table.on(ScreenCommand.UNDO_MOVE, this::undo).repeating().label("hint.undo");
        table.on(GameCommand.RESTART, this::restart).label("pause.restart");
        if (outcome.get() == Outcome.OPEN) {
            table.on(ScreenCommand.HINT, this::askForHint).label("puzzle.hint");
        }
        table.hint("hint.back", ScreenCommand.BACK);
    }

    @Override
    protected boolean onFrame(long now) {
        animation.advance(hinted, now);
        return animation.isMoving(now);
    }

    private void move(Direction key) {
        Optional<PuzzleMove> move = play.move(key);
        if (move.isPresent()) {
            animation.show(move.get(), now());
            publish();
            move.filter(PuzzleMove::isLost).ifPresent(lost -> note.set(words.format(PuzzlePlay.loss(lost))));
        } else if (!session.isSolved()) {
            animation.showBump(key, now());
            requestFrame();
        }
    }

    private void undo() {
        if (play.undo()) {
            showTakenBack();
        }
    }

    private void restart() {
        play.restart();
        showTakenBack();
    }

    private void showTakenBack() {
        speaker.play(Sound.UNDO);
        animation.jumpTo(session.copyOfGame(), now());
        publish();
    }

    private void chooseNext() {
        if (session.chooseNext()) {
            showChoice();
        }
    }

    private void showChoice() {
        animation.showChoice(session.game().chosen().index(), now());
        publish();
    }

    private void askForHint() {
        if (play.showIdea()) {
            note.set(phrases.puzzleLine(session.level(), true));
            return;
        }
        tasks.cancelAll();
        note.set(words.get("puzzle.thinking"));
        Function<BooleanSupplier, Solver.Answer> solve = play.askForHint();
        tasks.run(() -> solve.apply(Thread.currentThread()::isInterrupted), answer -> {
            note.set(words.format(play.hint(answer)));
            if (answer instanceof Solver.Answer.Solution solution && solution.movesBack() == 0) {
                animation.showChoice(session.game().chosen().index(), now());
                hinted = Optional.of(solution.moves().get(0).way());
                requestFrame();
            }
        });
    }

    /** Copies a line that tells how the day's puzzle went, and gives nothing away. */
    private void copyResult(String day) {
        ClipboardText.set(words.format(
                "puzzle.share",
                day,
                session.moves(),
                Math.max(0, session.moves() - session.fewestMoves()),
                session.hadAHint() ? 1 : 0));
        notifier.inform(words.get("puzzle.copied"));
    }

    /** Returns the date of a daily puzzle, in words. */
    private Optional<String> day() {
        return play.puzzle()
                .flatMap(Puzzle::day)
                .map(DateTimeFormatter.ofPattern(words.get("puzzle.date"), words.locale())::format);
    }

    /** Shows a new position. A hint for the last one no longer holds. */
    private void publish() {
        tasks.cancelAll();
        hinted = Optional.empty();
        moves.set(session.moves());
        if (session.isSolved()) {
            note.set(words.format(play.verdict()));
            outcome.set(session.earnsCrown() ? Outcome.CROWNED : Outcome.SOLVED);
        } else {
            note.set(
                    play.isStuck() ? words.get("puzzle.stuck") : phrases.puzzleLine(session.level(), play.showsIdea()));
            outcome.set(Outcome.OPEN);
        }
        requestFrame();
    }

    private String proceedKey() {
        return play.next().isPresent() ? "puzzle.next" : play.wasTheLast() ? "celebration.go-on" : "hint.back";
    }
}
