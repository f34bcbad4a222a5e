package snakefx.ui.screen.result;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyIntegerProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import snakefx.content.Maze;
import snakefx.content.Setup;
import snakefx.input.Command;
import snakefx.input.CommandTable;
import snakefx.input.Key;
import snakefx.input.ScreenCommand;
import snakefx.player.Awards;
import snakefx.player.Reward;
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
import snakefx.ui.screen.MusicCue;
import snakefx.ui.screen.RewardNote;
import snakefx.ui.screen.ScreenContext;
import snakefx.ui.screen.ViewModel;

/** The result of a run, beside its final board. The score is in the book already, and a name only renames it. */
public final class ResultViewModel extends ViewModel {
    private static final int ROWS = 5;

    /** The rows of the table while a reward or the name field takes some of its room. */
    private static final int FEWER_ROWS = 2;

    /** The screens that a result leads to. */
    public interface Routes {
        void play(Setup setup);

        void play(Run run);

        void watch(Replay replay, Score run);

        void scores();

        void leave(Optional<Maze> selected);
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
    private final ObservableValue<RunSummary> summary;
    private final Reveal reveal;
    private final ObjectProperty<List<RewardNote>> rewards = new SimpleObjectProperty<>(List.of());
    private final ObjectProperty<BoardFrame> frame = new SimpleObjectProperty<>();
    private final StringProperty name = new SimpleStringProperty("");
    private final BooleanProperty asksName = new SimpleBooleanProperty();

    public ResultViewModel(
            ScreenContext context,
            Run run,
            Score score,
            Store<ScoreBook> scores,
            Store<Awards> awards,
            RunRepository runs,
            Routes routes) {
        super(context);
        this.run = run;
        this.score = score;
        this.runs = runs;
        this.routes = routes;
        maze = run.setup().kind().stop();
        animator = new Animator(run.game());
        keyGuard = new ResultKeyGuard(settings().getValue().keys(), context.nanos());
        look = lookIn(run.setup().theme());
        standing = observe(scores).map(book -> Standing.of(score, book));
        ObservableValue<Store.State> saveState = observe(scores, Store::state);
        summary = standing.flatMap(place -> saveState.map(
                state -> maze.map(played -> RunSummary.ofMaze(played, score, run.game(), place, state, words))
                        .orElseGet(() -> RunSummary.of(score, place, state, words))));
        reveal = new Reveal(stars().orElse(0), look.getValue().hasEffects(), speaker, now());
        observe(awards).subscribe(earned -> announce(earned.unannounced(), awards));
        frame.set(BoardFrame.of(run.game()));
        commandsDependOn(asksName);
        if (settings().getValue().name().isEmpty() && !gamepads.inUse().get()) {
            askName();
        }
        if (summary.getValue().isRecord()) {
            speaker.play(Sound.BEST);
        }
        if (summary.getValue().isRecord() || isWon()) {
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

    ObservableValue<RunSummary> summary() {
        return summary;
    }

    /** Returns the large figure. Outside the campaign it counts up to the score. */
    ObservableValue<String> figure() {
        return maze.isPresent()
                ? summary.map(RunSummary::figure)
                : reveal.counted().map(part -> Long.toString(Math.round(part.doubleValue() * score.points())));
    }

    ReadOnlyIntegerProperty starsLanded() {
        return reveal.starsLanded();
    }

    /** Returns what the run has earned. */
    ObservableValue<List<RewardNote>> rewards() {
        return rewards;
    }

    /** Returns the heading of the first reward, which also counts the others. */
    ObservableValue<String> rewardHeading() {
        return rewards.map(all ->
                all.isEmpty() ? "" : words.format("reward.heading", all.get(0).kind(), all.size() - 1));
    }

    /** Returns whether the large figure is a time, and not a number of apples or points. */
    boolean showsTime() {
        return maze.filter(played -> played.isSurvival() != isWon()).isPresent();
    }

    boolean isWonMaze() {
        return wonMaze().isPresent();
    }

    /** Returns the stars that the run earned, which is empty outside the campaign. */
    Optional<Integer> stars() {
        return maze.map(played -> isWon() ? played.stars(score.millis(), score.apples()) : 0);
    }

    String starsInWords() {
        return words.format("pips", stars().orElse(0), Maze.MAX_STARS);
    }

    /** Returns the best runs, with this one. A maze has none: its stars say how good the run was. */
    ObservableValue<List<ScoreRow>> rows() {
        return standing.flatMap(place -> rewards.flatMap(earned -> asksName.map(asking -> {
            boolean hasNoRoom = maze.isPresent() || (asking && !earned.isEmpty());
            return hasNoRoom ? List.of() : rows(place, asking || !earned.isEmpty() ? FEWER_ROWS : ROWS);
        })));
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
        routes.watch(
                run.recording().replay(),
                standing.getValue().ranking().stream()
                        .filter(it -> it.id().equals(score.id()))
                        .findFirst()
                        .orElse(score));
    }

    void showScores() {
        saveName();
        routes.scores();
    }

    @Override
    public ObservableValue<MusicCue> music() {
        return new SimpleObjectProperty<>(MusicCue.WORLD);
    }

    @Override
    public boolean allowsAnnouncements() {
        return false;
    }

    @Override
    public boolean interceptKey(Key key) {
        return keyGuard.swallows(key);
    }

    @Override
    public boolean intercept(List<Command> pressed) {
        return keyGuard.swallows(pressed);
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
        table.on(ScreenCommand.COPY_CODE, () -> CodeSharing.copy(run.recording().replay(), words, notifier));
        table.on(ScreenCommand.HIGH_SCORES, this::showScores);
        table.hint(maze.isPresent() ? "hint.confirm" : "result.again", ScreenCommand.CONFIRM);
        if (maze.isPresent()) {
            table.hint("hint.try-again", ScreenCommand.PLAY_AGAIN);
        }
        if (score.points() > 0) {
            table.on(ScreenCommand.CHANGE_NAME, this::askName).label("hint.name");
        }
        table.hint("result.watch", ScreenCommand.WATCH);
        table.hint("hint.copy-code", ScreenCommand.COPY_CODE);
        if (maze.isEmpty()) {
            table.hint("result.scores", ScreenCommand.HIGH_SCORES);
        }
        table.on(ScreenCommand.BACK, this::leave).label(maze.isPresent() ? "hint.map" : "hint.menu");
    }

    @Override
    protected boolean onFrame(long now) {
        frame.set(new BoardFrame(
                run.game().board(), animator.frame(1, look.getValue().motion(), now)));
        return reveal.advance(now) || animator.isAnimating();
    }

    @Override
    protected void onClose() {
        saveName();
    }

    private List<ScoreRow> rows(Standing place, int count) {
        return place.topWithRun(count).stream()
                .map(row -> ScoreRow.of(row, Optional.of(score), phrases, runs.clock())
                        .without("length"))
                .toList();
    }

    /** Shows new rewards. Some arrive only once the score book is saved. */
    private void announce(List<Reward> earned, Store<Awards> awards) {
        if (!earned.isEmpty()) {
            rewards.set(Stream.concat(rewards.get().stream(), earned.stream().map(it -> RewardNote.of(it, words)))
                    .distinct()
                    .toList());
            speaker.play(Sound.UNLOCK);
            awards.change(old -> old.announced(earned));
        }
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
    void playAgain() {
        Run next = run.again(runs.today());
        if (next.setup().kind().day().isPresent()) {
            routes.play(next.setup());
        } else {
            routes.play(next);
        }
    }

    void leave() {
        routes.leave(wonMaze().flatMap(Maze::next).or(() -> maze));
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
