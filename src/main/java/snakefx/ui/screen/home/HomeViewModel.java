package snakefx.ui.screen.home;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.time.Clock;
import java.time.LocalDate;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import snakefx.content.Daily;
import snakefx.content.Maze;
import snakefx.content.Mode;
import snakefx.content.Setup;
import snakefx.content.level.LevelReader;
import snakefx.input.CommandTable;
import snakefx.input.ScreenCommand;
import snakefx.player.Campaign;
import snakefx.player.DailyRecord;
import snakefx.player.ScoreBook;
import snakefx.player.Settings;
import snakefx.profile.RunRepository;
import snakefx.profile.Store;
import snakefx.session.Phase;
import snakefx.ui.board.paint.BoardLook;
import snakefx.ui.board.scene.BoardFrame;
import snakefx.ui.screen.ScreenContext;
import snakefx.ui.screen.ViewModel;
import snakefx.ui.screen.autopilot.AutopilotGame;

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

        void campaign();

        void scores();

        void life();

        void settings();

        void quit();
    }

    private final Routes routes;
    private final Clock clock;
    private final ObservableValue<ScoreBook> scores;
    private final ObservableValue<Campaign> campaign;
    private final ObservableValue<BoardLook> look;
    private final StringProperty continueNote = new SimpleStringProperty("");
    private final ObjectProperty<BoardFrame> frame = new SimpleObjectProperty<>();
    private final long startsAt;
    private AutopilotGame demo = newDemo();
    private long stopsAt;

    public HomeViewModel(
            ScreenContext context,
            Store<ScoreBook> scores,
            Store<Campaign> campaign,
            RunRepository runs,
            Routes routes) {
        super(context);
        this.routes = routes;
        this.clock = runs.clock();
        this.scores = observe(scores);
        this.campaign = observe(campaign);
        look = lookIn(Mode.CLASSIC.theme());
        stopsAt = now();
        startsAt = now() + STARTS_AFTER;
        frame.set(BoardFrame.of(demo.session().game()));
        tasks.run(
                runs.unfinished()::get,
                found -> found.ifPresent(run -> continueNote.set(words.format(
                        "home.continue.note",
                        phrases.title(run.setup().category()),
                        run.end().score()))));
    }

    Routes routes() {
        return routes;
    }

    @Override
    public ObservableValue<BoardLook> look() {
        return look;
    }

    ObservableValue<BoardFrame> frame() {
        return frame;
    }

    /** Returns a description of the run that can be continued, or an empty string if there is none. */
    ReadOnlyStringProperty continueNote() {
        return continueNote;
    }

    ObservableValue<String> playNote() {
        return settings()
                .map(Settings::lastGame)
                .map(last -> last.isMatch() ? words.get("match.title") : phrases.brief(last.category()));
    }

    ObservableValue<String> scoresNote() {
        return settings()
                .flatMap(settings ->
                        scores.map(book -> book.best(settings.lastGame().category())))
                .map(best -> best == 0 ? "" : words.format("home.best", best));
    }

    ObservableValue<String> campaignNote() {
        return campaign.map(it -> words.format("campaign.won", it.won().size(), Maze.values().length));
    }

    ObservableValue<String> dailyNote() {
        return scores.map(book -> {
            LocalDate today = Daily.today(clock);
            int best = book.best(Daily.setup(today).category());
            if (best == 0) {
                return words.get("daily.fresh");
            }
            int streak = DailyRecord.of(book).streak(today);
            return streak > 1 ? words.format("daily.streak", streak) : words.format("home.best", best);
        });
    }

    void play() {
        routes.play(settings().getValue().lastGame());
    }

    void playDaily() {
        routes.play(Daily.setup(Daily.today(clock)));
    }

    @Override
    public void onActivity() {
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
        table.hint("hint.choose", ScreenCommand.UP, ScreenCommand.DOWN);
        table.hint("hint.open", ScreenCommand.CONFIRM);
        table.on(ScreenCommand.PLAY, this::play).label("home.play");
        table.hint("hint.full-screen", ScreenCommand.FULL_SCREEN);
        // There is no screen to go back to.
        table.on(ScreenCommand.BACK, () -> {});
    }

    @Override
    protected boolean onFrame(long now) {
        if (now - stopsAt >= 0 || !look.getValue().hasEffects()) {
            demo.session().pause();
            return false;
        }
        if (demo.isFinished()) {
            demo = newDemo();
        }
        if (now - startsAt >= 0) {
            if (demo.session().phase() == Phase.PAUSED) {
                demo.session().togglePause(now, false);
            }
            frame.set(demo.advance(look.getValue().motion(), now));
        }
        return true;
    }

    @Override
    protected void onClose() {
        demo.close();
    }

    private static AutopilotGame newDemo() {
        return new AutopilotGame(Setup.of(Mode.CLASSIC, LevelReader.parse(BOARD, "")), STEPS_AHEAD, sound -> {});
    }
}
