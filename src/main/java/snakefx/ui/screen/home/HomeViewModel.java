package snakefx.ui.screen.home;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.time.Clock;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import javafx.application.Platform;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import snakefx.content.Daily;
import snakefx.content.Maze;
import snakefx.content.Mode;
import snakefx.content.Puzzle;
import snakefx.content.Setup;
import snakefx.content.level.LevelReader;
import snakefx.content.look.Theme;
import snakefx.input.CommandTable;
import snakefx.input.ScreenCommand;
import snakefx.player.Campaign;
import snakefx.player.DailyRecord;
import snakefx.player.ExpeditionBook;
import snakefx.player.PuzzleProgress;
import snakefx.player.ScoreBook;
import snakefx.player.Settings;
import snakefx.profile.Profile;
import snakefx.replay.ExpeditionLog;
import snakefx.replay.Replay;
import snakefx.text.Phrases;
import snakefx.ui.board.paint.BoardLook;
import snakefx.ui.board.scene.BoardFrame;
import snakefx.ui.screen.autopilot.AutopilotGame;
import snakefx.ui.screen.base.ScreenContext;
import snakefx.ui.screen.base.ViewModel;

/** The home menu, beside a board that the autopilot plays while somebody is there to see it. */
public final class HomeViewModel extends ViewModel {
    /** The time for which the board plays on after the last key or move of the mouse. */
    private static final long PLAYS_FOR = MILLISECONDS.toNanos(60_000);

    /**
     * The delay before the snake moves. It shows its S shape meanwhile, and its planning does not hold up the first
     * frame.
     */
    private static final long STARTS_AFTER = MILLISECONDS.toNanos(900);

    private static final int STEPS_AHEAD = 16;

    /**
     * The date is looked at again this often. A single timer for midnight would be late after the computer has slept.
     */
    private static final Executor NEXT_LOOK =
            CompletableFuture.delayedExecutor(30, TimeUnit.SECONDS, Platform::runLater);

    /**
     * The level of the home board. The snake lies along the autopilot's one-way streets, so the autopilot cannot lose.
     */
    private static final String BOARD = """
        ............
        ............
        ..>>>>@..*..
        ..^.........
        ..^.........
        ..^<<<<<<...
        ........^...
        ........^...
        ........^...
        ........^...
        ..>>>>>>^...
        ............
        """;

    /** The screens that the home menu leads to. */
    public interface Routes {
        void play(Setup setup);

        void continueRun();

        void newGame();

        void versus();

        void autopilot(Setup setup);

        void collection();

        void library();

        void campaign();

        void expedition();

        void puzzles();

        void daily();

        void scores();

        void life();

        void settings();

        void quit();
    }

    /**
     * The words on the large button that starts a game.
     *
     * @param note which game it starts
     * @param aside the best score of that game, or the points of the run that waits
     */
    record Start(String name, String note, String aside) {}

    private final Routes routes;
    private final Clock clock;
    private final ObservableValue<ScoreBook> scores;
    private final ObservableValue<Campaign> campaign;
    private final ObservableValue<PuzzleProgress> puzzles;
    private final ObservableValue<ExpeditionBook> expeditions;
    private final ObjectProperty<Optional<ExpeditionLog>> waitingExpedition =
            new SimpleObjectProperty<>(Optional.empty());
    private final ObservableValue<BoardLook> look;
    private final StringProperty focusedEntry;
    private final Consumer<String> onLeave;
    private final ObjectProperty<Optional<Replay>> waiting = new SimpleObjectProperty<>(Optional.empty());

    private final ObjectProperty<LocalDate> today = new SimpleObjectProperty<>();
    private final long startsAt;
    private final AutopilotGame demo;
    private long stopsAt;

    /** Creates the screen. {@code lastEntry} outlasts it, so that the player comes back to the entry that they left. */
    public HomeViewModel(ScreenContext context, Profile profile, StringProperty lastEntry, Routes routes) {
        super(context);
        this.routes = routes;
        clock = profile.clock();
        scores = observe(profile.scores());
        campaign = observe(profile.campaign());
        puzzles = observe(profile.puzzles());
        expeditions = observe(profile.expeditions().book());
        focusedEntry = new SimpleStringProperty(lastEntry.get());
        onLeave = lastEntry::set;
        look = lookIn(Theme.MEADOW);
        stopsAt = now();
        startsAt = now() + STARTS_AFTER;
        demo = new AutopilotGame(Setup.of(Mode.CLASSIC, LevelReader.parse(BOARD, "")), STEPS_AHEAD, look, sound -> {});
        demo.board().draw(1, List.of(), now());
        commandsDependOn(waiting);
        tasks.run(profile.runs().unfinished()::get, waiting::set);
        tasks.run(profile.expeditions().waiting()::get, waitingExpedition::set);
        followTheDate();
    }

    Routes routes() {
        return routes;
    }

    @Override
    public ObservableValue<BoardLook> look() {
        return look;
    }

    ObservableValue<BoardFrame> frame() {
        return demo.board().frame();
    }

    /** Returns the property for the id of the entry that has the focus. */
    StringProperty focusedEntry() {
        return focusedEntry;
    }

    ObservableValue<Start> start() {
        return waiting.flatMap(run -> settings()
                .map(Settings::lastGame)
                .flatMap(last -> scores.map(book -> run.map(this::toContinue).orElseGet(() -> toPlay(last, book)))));
    }

    ObservableValue<String> puzzlesNote() {
        return puzzles.map(it -> words.format("puzzles.solved", it.solvedCount(Puzzle.PACK), Puzzle.ALL.size()));
    }

    ObservableValue<String> campaignNote() {
        return campaign.map(it -> words.format("campaign.stars", it.stars(), Maze.ALL.size() * Maze.MAX_STARS));
    }

    ObservableValue<String> expeditionNote() {
        return waitingExpedition.flatMap(run ->
                expeditions.map(book -> run.map(log -> words.format("expedition.waits", log.cleared() + 1))
                        .orElse(
                                book.highestRank() > 0
                                        ? words.format("expedition.rank", book.highestRank())
                                        : words.format("expedition.best", book.mostRooms()))));
    }

    ObservableValue<String> dailyNote() {
        return today.flatMap(day -> scores.map(book -> {
            int best = book.best(Daily.setup(day).category());
            int streak = DailyRecord.of(book).streak(day);
            if (best == 0) {
                return streak > 0 ? words.format("daily.next", streak + 1) : words.get("daily.fresh");
            }
            return streak > 1 ? words.format("daily.streak", streak) : words.format("home.best", best);
        }));
    }

    ObservableValue<String> arenaNote() {
        return scores.map(book -> book.best(book.lastArena().setup().category()))
                .map(best -> best == 0 ? words.get("arena.note") : words.format("arena.best", best));
    }

    void enterArena() {
        routes.play(scores.getValue().lastArena().setup());
    }

    /** Continues the run that waits, or else starts a new one. */
    void continueOrPlay() {
        waiting.get().ifPresentOrElse(run -> routes.continueRun(), this::play);
    }

    @Override
    public void onActivity() {
        readTheDate();
        stopsAt = now() + PLAYS_FOR;
        requestFrame();
    }

    @Override
    public void onInactive() {
        stopsAt = now();
        demo.session().pause();
    }

    @Override
    protected void addCommands(CommandTable table) {

        table.hint("hint.choose", ScreenCommand.ARROWS);
        table.hint("hint.open", ScreenCommand.CONFIRM);
        table.on(ScreenCommand.PLAY, this::play).label(waiting.get().isPresent() ? "hint.new-game" : "home.play");
        table.on(ScreenCommand.ARENA, this::enterArena).label("arena.title");
        table.on(ScreenCommand.VERSUS, routes::versus).label("home.versus");
        table.on(ScreenCommand.AUTOPILOT, () -> routes.autopilot(Setup.of(Mode.CLASSIC)))
                .label("watch.title");
        table.hint("hint.full-screen", ScreenCommand.FULL_SCREEN);
        // Esc only leads to Quit, so that one press too many on the way home does not close the window.
        table.on(ScreenCommand.BACK, () -> focusedEntry.set("quit"));
    }

    @Override
    protected boolean onFrame(long now) {
        if (now - stopsAt >= 0 || !look.getValue().hasEffects()) {
            demo.session().pause();
            return false;
        }
        if (demo.isFinished()) {
            demo.restart();
        }
        if (now - startsAt >= 0) {
            demo.session().setRunning(true, now);
            demo.board().advance(demo.session(), now);
        }
        return true;
    }

    @Override
    protected void onClose() {

        demo.close();
        onLeave.accept(focusedEntry.get());
    }

    private void followTheDate() {
        if (isOpen()) {
            readTheDate();
            NEXT_LOOK.execute(this::followTheDate);
        }
    }

    private void readTheDate() {
        if (!Daily.today(clock).equals(today.get())) {
            today.set(Daily.today(clock));
        }
    }

    private void play() {
        routes.play(settings().getValue().lastGame());
    }

    private Start toContinue(Replay run) {
        return new Start(
                words.get("home.continue"),
                phrases.titleWithTwists(run.setup().category()),
                words.format("home.points", run.end().score()));
    }

    private Start toPlay(Setup last, ScoreBook book) {
        int best = book.best(last.category());
        String aside = best == 0 ? "" : words.format("home.best", best);
        return new Start(
                words.get("home.play"),
                phrases.titleWithTwists(last.category()),
                (Phrases.size(last.size()) + "\n" + aside).strip());
    }
}
