package snakefx.ui.screen.result;

import java.util.List;
import java.util.Optional;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import snakefx.content.Maze;
import snakefx.content.Setup;
import snakefx.input.CommandTable;
import snakefx.input.Key;
import snakefx.input.ScreenCommand;
import snakefx.player.Score;
import snakefx.player.ScoreBook;
import snakefx.player.Standing;
import snakefx.profile.RunRepository;
import snakefx.profile.Store;
import snakefx.replay.Ending;
import snakefx.replay.Replay;
import snakefx.session.Run;
import snakefx.ui.audio.Sound;
import snakefx.ui.board.paint.BoardLook;
import snakefx.ui.board.scene.Animator;
import snakefx.ui.board.scene.BoardFrame;
import snakefx.ui.control.ScoreRow;
import snakefx.ui.screen.CodeSharing;
import snakefx.ui.screen.ScreenContext;
import snakefx.ui.screen.ViewModel;

/** The result of a run, beside its final board. The score is in the book already, and a name only renames it. */
public final class ResultViewModel extends ViewModel {
    private static final int ROWS = 5;

    /** The rows of the table for a maze, where the stars and the times to beat take the room of two rows. */
    private static final int ROWS_IN_THE_CAMPAIGN = 3;

    /** The screens that a result leads to. */
    public interface Routes {
        void play(Setup setup);

        void play(Run run);

        void watch(List<Replay> rounds);

        void scores();

        void home();

        void campaign();
    }

    private final Run run;
    private final Score score;
    private final RunRepository runs;
    private final Routes routes;
    private final Optional<Maze> maze;
    private final Animator animator;
    private final ResultKeyGuard keyGuard;
    private final ObservableValue<BoardLook> look;
    private final ObservableValue<Standing> standing;
    private final ObservableValue<Store.State> saveState;
    private final ObjectProperty<BoardFrame> frame = new SimpleObjectProperty<>();
    private final StringProperty name = new SimpleStringProperty("");
    private final BooleanProperty asksName = new SimpleBooleanProperty();

    public ResultViewModel(
            ScreenContext context, Run run, Score score, Store<ScoreBook> scores, RunRepository runs, Routes routes) {
        super(context);
        this.run = run;
        this.score = score;
        this.runs = runs;
        this.routes = routes;
        maze = Maze.of(run.setup());
        animator = new Animator(run.game());
        keyGuard = new ResultKeyGuard(settings().getValue().keys(), context.nanos());
        look = lookIn(run.setup().mode().theme());
        standing = observe(scores).map(book -> Standing.of(score, book));
        saveState = observe(scores, Store::state);
        commandsDependOn(asksName);
        if (settings().getValue().name().isEmpty()) {
            askName();
        }
        if (standing.getValue().newBest()) {
            speaker.play(Sound.BEST);
            animator.celebrate(0, now());
        }
        requestFrame();
    }

    @Override
    public ObservableValue<BoardLook> look() {
        return look;
    }

    ObservableValue<BoardFrame> frame() {
        return frame;
    }

    String cause() {
        return words.get("ending", score.ending());
    }

    int points() {
        return score.points();
    }

    /** Returns the stars that the run earned, which is empty outside the campaign. */
    Optional<Integer> stars() {
        return maze.map(played -> isWon() ? played.stars(score.millis()) : 0);
    }

    String starsInWords() {
        return words.format("pips", stars().orElse(0), Maze.MAX_STARS);
    }

    String par() {
        return maze.map(phrases::par).orElse("");
    }

    ObservableValue<String> verdict() {
        return standing.flatMap(
                place -> saveState.map(state -> phrases.rankAndSaveState(place, score.category(), state)));
    }

    ObservableValue<Boolean> isRecord() {
        return standing.map(Standing::newBest);
    }

    ObservableValue<List<ScoreRow>> rows() {
        return standing.map(place -> place.topWithRun(maze.isPresent() ? ROWS_IN_THE_CAMPAIGN : ROWS).stream()
                .map(row -> ScoreRow.of(row, Optional.of(score), phrases, runs.clock())
                        .without("length"))
                .toList());
    }

    StringProperty name() {
        return name;
    }

    ReadOnlyBooleanProperty asksName() {
        return asksName;
    }

    String proceedLabel() {
        return words.get(wonMaze()
                .map(won -> won.next().isPresent() ? "campaign.next" : "campaign.map")
                .orElse("result.again"));
    }

    /**
     * Goes on to the next maze after a maze is won, or to the map after the last one. Any other run is played again.
     */
    void proceed() {
        wonMaze()
                .ifPresentOrElse(
                        won -> won.next().map(Maze::setup).ifPresentOrElse(routes::play, this::leave), this::playAgain);
    }

    void watch() {
        saveName();
        routes.watch(List.of(run.recording().replay()));
    }

    void showScores() {
        saveName();
        routes.scores();
    }

    @Override
    public boolean interceptKey(Key key) {
        return keyGuard.swallows(key);
    }

    @Override
    protected void addCommands(CommandTable table) {
        if (asksName.get()) {
            table.on(ScreenCommand.CONFIRM, this::saveName).label("hint.use-name");
            table.on(ScreenCommand.NEXT_FIELD, this::saveName);
            table.on(ScreenCommand.BACK, () -> {
                        name.set("");
                        saveName();
                    })
                    .label("hint.keep-name");
            return;
        }
        table.on(List.of(ScreenCommand.PLAY_AGAIN, ScreenCommand.PLAY), command -> playAgain());
        table.on(ScreenCommand.WATCH, this::watch);
        table.on(ScreenCommand.COPY_CODE, () -> CodeSharing.copy(run.setup(), score.seed(), words, notifier));
        table.on(ScreenCommand.HIGH_SCORES, this::showScores);
        table.hint(maze.isPresent() ? "hint.confirm" : "result.again", ScreenCommand.CONFIRM);
        if (maze.isPresent()) {
            table.hint("hint.try-again", ScreenCommand.PLAY_AGAIN);
        }
        if (score.points() > 0) {
            table.on(ScreenCommand.CHANGE_NAME, this::askName).label("hint.name");
        }
        table.hint("result.watch", ScreenCommand.WATCH);
        if (maze.isEmpty()) {
            table.hint("hint.copy-code", ScreenCommand.COPY_CODE);
            table.hint("result.scores", ScreenCommand.HIGH_SCORES);
        }
        table.on(ScreenCommand.BACK, this::leave).label(maze.isPresent() ? "hint.map" : "hint.menu");
    }

    @Override
    protected boolean onFrame(long now) {
        frame.set(new BoardFrame(
                run.game().board(), animator.frame(1, look.getValue().motion(), now)));
        return animator.isAnimating();
    }

    @Override
    protected void onClose() {
        saveName();
    }

    private boolean isWon() {
        return score.ending().equals(Ending.WON);
    }

    private Optional<Maze> wonMaze() {
        return maze.filter(played -> isWon());
    }

    /**
     * Plays again. Today's challenge is started from its options, so that it is raced against what is now the day's
     * best run.
     */
    private void playAgain() {
        Run next = run.again(runs.today());
        if (next.setup().day().isPresent()) {
            routes.play(next.setup());
        } else {
            routes.play(next);
        }
    }

    private void leave() {
        routes.home();
        maze.ifPresent(played -> routes.campaign());
    }

    /** Asks for the player's name, unless the run has no points and so has no entry to name. */
    private void askName() {
        name.set(settings().getValue().playerName());
        asksName.set(score.points() > 0);
    }

    private void saveName() {
        if (asksName.get()) {
            runs.rename(score, name.get());
            asksName.set(false);
        }
    }
}
