package snakefx.ui.screen.home;

import java.time.LocalDate;
import java.util.Optional;
import java.util.function.LongSupplier;
import javafx.fxml.FXML;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import snakefx.content.Category;
import snakefx.content.Daily;
import snakefx.content.Maze;
import snakefx.content.Mode;
import snakefx.player.DailyRecord;
import snakefx.player.ScoreBook;
import snakefx.player.Settings;
import snakefx.profile.Profile;
import snakefx.replay.Replay;
import snakefx.text.Words;
import snakefx.ui.board.BoardView;
import snakefx.ui.control.MenuEntry;
import snakefx.ui.screen.Later;
import snakefx.ui.screen.Navigator;
import snakefx.ui.screen.Screen;

/** The home menu. */
public final class HomeController implements Screen {
    private final Navigator navigator;
    private final Profile profile;
    private final LongSupplier nanos;
    private HomeBoard demo;

    @FXML
    private MenuEntry resume;

    @FXML
    private MenuEntry campaign;

    @FXML
    private MenuEntry daily;

    @FXML
    private MenuEntry play;

    @FXML
    private MenuEntry scores;

    @FXML
    private BoardView board;

    public HomeController(Navigator navigator, Profile profile, LongSupplier nanos) {
        this.nanos = nanos;
        this.navigator = navigator;
        this.profile = profile;
    }

    @Override
    public void opened() {
        demo = new HomeBoard(board, nanos);
        play.requestFocus();
        Later.then(profile.runs().unfinished(), found -> found.ifPresent(this::offer));
    }

    @Override
    public void refresh() {
        Settings settings = profile.settings().value();
        Category category = settings.lastGame().category();
        int best = profile.scores().value().best(category);
        play.setNote(
                settings.lastGame().isMatch()
                        ? Words.ENGLISH.get("match.title")
                        : Words.ENGLISH.phrases().brief(category));
        scores.setNote(best == 0 ? "" : Words.ENGLISH.format("home.best", best));
        daily.setNote(dailyNote());
        campaign.setNote(Words.ENGLISH.format(
                "campaign.won", profile.campaign().value().won().size(), Maze.values().length));
        board.follow(settings, Mode.CLASSIC);
        demo.draw();
    }

    @Override
    public void attended() {
        demo.wake();
    }

    @Override
    public void focusLost() {
        demo.rest();
    }

    @Override
    public void closed() {
        demo.close();
    }

    @Override
    public boolean keyPressed(KeyEvent key) {
        if (key.getCode() == KeyCode.P) {
            play();
        }
        // There is nothing to go back to.
        return key.getCode() == KeyCode.P || key.getCode() == KeyCode.ESCAPE;
    }

    @FXML
    void play() {
        navigator.play(profile.settings().value().lastGame());
    }

    @FXML
    void resume() {
        resume.setDisable(true);
        Later.then(
                profile.runs().resume(),
                found -> found.ifPresentOrElse(navigator::play, () -> {
                    navigator.home();
                    navigator.announce(Words.ENGLISH.get("continue.gone"));
                }));
    }

    @FXML
    void campaign() {
        navigator.campaign();
    }

    @FXML
    void daily() {
        navigator.play(Daily.setup(Daily.today(profile.clock())));
    }

    @FXML
    void newGame() {
        navigator.newGame();
    }

    @FXML
    void scores() {
        navigator.scores();
    }

    @FXML
    void life() {
        navigator.life(Optional.empty(), Optional.empty());
    }

    @FXML
    void settings() {
        navigator.settings();
    }

    @FXML
    void quit() {
        navigator.quit();
    }

    /** It takes the focus, unless the player has moved that already. */
    private void offer(Replay run) {
        resume.setNote(Words.ENGLISH.format(
                "home.continue.note",
                Words.ENGLISH.phrases().title(run.setup().category()),
                run.end().score()));
        resume.setVisible(true);
        if (play.getScene() != null && play.equals(play.getScene().getFocusOwner())) {
            resume.requestFocus();
        }
    }

    private String dailyNote() {
        ScoreBook book = profile.scores().value();
        LocalDate today = Daily.today(profile.clock());
        int best = book.best(Daily.setup(today).category());
        int streak = DailyRecord.of(book).streak(today);
        if (best == 0) {
            return Words.ENGLISH.get("daily.fresh");
        }
        return streak > 1 ? Words.ENGLISH.format("daily.streak", streak) : Words.ENGLISH.format("home.best", best);
    }
}
