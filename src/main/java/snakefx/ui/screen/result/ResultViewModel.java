package snakefx.ui.screen.result;

import java.time.Clock;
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
import snakefx.content.Celebration;
import snakefx.content.Maze;
import snakefx.content.look.Skin;
import snakefx.input.Command;
import snakefx.input.CommandTable;
import snakefx.input.Key;
import snakefx.input.ScreenCommand;
import snakefx.player.Reward;
import snakefx.player.Score;
import snakefx.player.Standing;
import snakefx.profile.Records;
import snakefx.profile.Store;
import snakefx.replay.Challenge;
import snakefx.replay.Performance;
import snakefx.replay.Replay;
import snakefx.session.Run;
import snakefx.text.ChallengePhrases;
import snakefx.text.RewardNote;
import snakefx.ui.audio.Sound;
import snakefx.ui.board.paint.BoardLook;
import snakefx.ui.board.scene.Animator;
import snakefx.ui.board.scene.BoardFrame;
import snakefx.ui.control.ScoreRow;
import snakefx.ui.screen.base.MusicCue;
import snakefx.ui.screen.base.ScreenContext;
import snakefx.ui.screen.base.ViewModel;
import snakefx.ui.screen.board.ArenaScene;
import snakefx.ui.screen.system.CodeSharing;

/** The result of a run, beside its final board. The score is in the book already, and a name only renames it. */
public final class ResultViewModel extends ViewModel {
    private static final int ROWS = 5;

    /** The rows of the table while a reward or the name field takes some of its room. */
    private static final int FEWER_ROWS = 2;

    private static final int LOSSES_BEFORE_AN_OFFER = 3;

    /** The screens that a result leads to. */
    public interface Routes {
        void play(Challenge challenge);

        void watch(Replay replay, Score run);

        void scores();

        void celebrate(Celebration occasion, Runnable afterwards);

        void leave(Optional<Maze> selected);
    }

    private final Run run;
    private final Score score;
    private final Records records;
    private final Clock clock;
    private final Routes routes;
    private final RunResult result;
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

    public ResultViewModel(ScreenContext context, Run run, Score score, Records records, Clock clock, Routes routes) {
        super(context);
        this.run = run;
        this.score = score;
        this.records = records;
        this.clock = clock;
        this.routes = routes;
        result = RunResult.of(run, score, words);
        animator = new Animator(run.game());
        keyGuard = new ResultKeyGuard(settings().getValue().keys(), context.nanos());
        look = lookIn(run.setup().theme()).map(it -> it.withSkinsOf(run.setup()));
        standing = observe(records.scores()).map(book -> Standing.of(score, book));
        ObservableValue<Store.State> saveState = observe(records.scores(), Store::state);
        summary = standing.flatMap(place -> saveState.map(state -> result.summary(place, state)));
        reveal = new Reveal(result.stars().orElse(0), look.getValue().hasEffects(), speaker, now());
        observe(records.awards()).subscribe(earned -> announce(earned.unannounced()));
        show(BoardFrame.of(run.game()));
        commandsDependOn(asksName);
        if (settings().getValue().name().isEmpty() && !gamepads.inUse().get()) {
            askName();
        }
        if (summary.getValue().isRecord()) {
            speaker.play(Sound.BEST);
        }
        if (summary.getValue().isRecord() || score.isWon()) {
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

    RunResult result() {
        return result;
    }

    String icon() {
        return run.setup().kind().arena().isPresent()
                ? "icons/arena"
                : run.setup().objective().icon();
    }

    ObservableValue<String> figure() {
        return reveal.counted().map(part -> result.figure(part.doubleValue()));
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

    String starsInWords() {
        return words.format("pips", result.stars().orElse(0), Maze.MAX_STARS);
    }

    /** Returns the best runs, with this one. There are none where stars say how good the run was. */
    ObservableValue<List<ScoreRow>> rows() {
        return standing.flatMap(place -> rewards.flatMap(earned -> asksName.map(asking -> {
            boolean hasNoRoom = result.stars().isPresent() || (asking && !earned.isEmpty());
            return hasNoRoom
                    ? List.of()
                    : rows(place, asking || !earned.isEmpty() || run.sender().isPresent() ? FEWER_ROWS : ROWS);
        })));
    }

    StringProperty name() {
        return name;
    }

    ReadOnlyBooleanProperty asksName() {
        return asksName;
    }

    String proceedLabel() {
        return words.get(result.onward().map(RunResult.Onward::label).orElse("result.again"));
    }

    String exitLabel() {
        return words.get(exitKey());
    }

    /** Goes on, if the result leads on, and else plays again. */
    void proceed() {
        if (celebration().isPresent()) {
            leave();
            return;
        }
        result.onward()
                .ifPresentOrElse(
                        onward -> onward.game().map(Challenge::of).ifPresentOrElse(routes::play, this::leave),
                        this::playAgain);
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

    /** Returns who has won the race against a friend's run, or an empty string. */
    String duel() {
        return run.sender()
                .map(sender -> new ChallengePhrases(words).verdict(Performance.of(run.setup(), run.game()), sender))
                .orElse("");
    }

    String shareLabel() {
        return words.get(shareKey());
    }

    void share() {
        saveName();
        CodeSharing.copy(run.recording().replay(), settings().getValue().name().orElse(""), words, notifier);
    }

    /** Returns whether the gentle speed is offered, which it is for a maze that was lost again and again. */
    boolean offersGentleSpeed() {
        return !run.setup().gently().equals(run.setup())
                && run.setup()
                        .kind()
                        .stop()
                        .filter(maze -> records.lossesInARow(maze) >= LOSSES_BEFORE_AN_OFFER)
                        .isPresent();
    }

    void playGently() {
        routes.play(Challenge.of(run.setup().gently()));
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
        if (offersGentleSpeed()) {
            table.on(ScreenCommand.GENTLY, this::playGently);
        }
        table.on(ScreenCommand.COPY_CODE, this::share);
        table.on(ScreenCommand.HIGH_SCORES, this::showScores);
        boolean hasTable = result.stars().isEmpty();
        table.hint(hasTable ? "result.again" : "hint.confirm", ScreenCommand.CONFIRM);
        if (!hasTable) {
            table.hint("hint.try-again", ScreenCommand.PLAY_AGAIN);
        }
        if (score.points() > 0) {
            table.on(ScreenCommand.CHANGE_NAME, this::askName).label("hint.name");
        }
        table.hint("result.watch", ScreenCommand.WATCH);
        table.hint(shareKey(), ScreenCommand.COPY_CODE);
        if (hasTable) {
            table.hint("result.scores", ScreenCommand.HIGH_SCORES);
        }
        table.on(ScreenCommand.BACK, this::leave).label(exitKey());
    }

    @Override
    protected boolean onFrame(long now) {
        show(new BoardFrame(
                run.game().board(), animator.frame(1, look.getValue().motion(), now)));
        return reveal.advance(now) || animator.isAnimating();
    }

    @Override
    protected void onClose() {
        saveName();
    }

    private void show(BoardFrame plain) {
        frame.set(ArenaScene.of(run.setup(), run.game(), words)
                .map(scene -> scene.dress(plain, run.game()))
                .orElse(plain));
    }

    private List<ScoreRow> rows(Standing place, int count) {
        return place.topWithRun(count).stream()
                .map(row -> ScoreRow.of(row, Optional.of(score), phrases, clock).without("length"))
                .toList();
    }

    /** Shows new rewards. Some arrive only once the score book is saved. */
    private void announce(List<Reward> earned) {
        if (!earned.isEmpty()) {
            rewards.set(Stream.concat(rewards.get().stream(), earned.stream().map(it -> RewardNote.of(it, words)))
                    .distinct()
                    .toList());
            speaker.play(Sound.UNLOCK);
            records.awards().change(old -> old.announced(earned));
        }
    }

    void playAgain() {
        routes.play(run.challenge());
    }

    void leave() {
        celebration()
                .ifPresentOrElse(
                        occasion -> routes.celebrate(occasion, () -> routes.leave(result.exit())),
                        () -> routes.leave(result.exit()));
    }

    /** The last star shows in the snake that it earns, which is announced once. */
    private Optional<Celebration> celebration() {
        if (rewards.get().stream().map(RewardNote::reward).anyMatch(new Reward.Snake(Skin.GOLD)::equals)) {
            return Optional.of(Celebration.STARS);
        }
        return run.setup()
                .kind()
                .stop()
                .filter(maze -> score.isWon() && maze.isFinale())
                .map(any -> Celebration.CAMPAIGN);
    }

    /** Asks for the player's name, unless the run has no points and so has no entry to name. */
    private void askName() {
        name.set(settings().getValue().playerName());
        asksName.set(score.points() > 0);
    }

    private void saveName() {
        if (asksName.get()) {
            records.rename(score, name.get());
            asksName.set(false);
        }
    }

    private String exitKey() {
        return result.exit().isPresent() ? "hint.map" : "hint.menu";
    }

    private String shareKey() {
        return run.sender().isPresent() ? "challenge.reply" : "hint.copy-code";
    }
}
