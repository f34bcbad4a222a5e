package snakefx.ui.screen.autopilot;

import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import snakefx.content.Setup;
import snakefx.input.CommandTable;
import snakefx.input.ScreenCommand;
import snakefx.session.GameSession;
import snakefx.session.Phase;
import snakefx.ui.board.paint.BoardLook;
import snakefx.ui.board.scene.Animator;
import snakefx.ui.board.scene.BoardFrame;
import snakefx.ui.screen.base.MusicCue;
import snakefx.ui.screen.base.ScreenContext;
import snakefx.ui.screen.base.ViewModel;
import snakefx.ui.screen.board.Following;
import snakefx.ui.screen.board.PlaybackSpeed;

/** Shows the autopilot at play. */
public final class AutopilotViewModel extends ViewModel {
    /** The number of steps to plan ahead, which is enough to even out the searches at the highest speed. */
    private static final int STEPS_AHEAD = 4096;

    /** The texts of the line above the board. */
    record Hud(String title, String score, String steps, String speed) {}

    private final Setup setup;
    private final ObservableValue<BoardLook> look;
    private final PlaybackSpeed speed = new PlaybackSpeed(0.5, 1.0, 2.0, 4.0, 16.0, 64.0, 256.0, 1024.0, 4096.0);
    private final ObjectProperty<BoardFrame> frame = new SimpleObjectProperty<>();
    private final ObjectProperty<Hud> hud = new SimpleObjectProperty<>();
    private final Following following = new Following(false);
    private AutopilotGame game;
    private boolean showsPath;

    public AutopilotViewModel(ScreenContext context, Setup setup) {
        super(context);
        this.setup = setup;
        look = lookIn(setup.theme());
        commandsDependOn(following.state());
        game = newGame();
        speed.factorProperty().subscribe(factor -> requestFrame());
    }

    @Override
    public ObservableValue<BoardLook> look() {
        return look;
    }

    ObservableValue<BoardFrame> frame() {
        return frame;
    }

    ObservableValue<Hud> hud() {
        return hud;
    }

    String details() {
        return phrases.details(setup.category());
    }

    Following following() {
        return following;
    }

    @Override
    public ObservableValue<MusicCue> music() {
        return new SimpleObjectProperty<>(MusicCue.WORLD);
    }

    @Override
    public void onInactive() {
        game.session().pause();
        requestFrame();
    }

    @Override
    protected void addCommands(CommandTable table) {
        speed.addCommands(table);
        table.on(ScreenCommand.TOGGLE, () -> {
                    game.session().togglePause(now(), false);
                    requestFrame();
                })
                .label("pause.button");
        table.on(ScreenCommand.SHOW_PATH, () -> {
                    showsPath = !showsPath;
                    requestFrame();
                })
                .label("hint.path");
        table.on(ScreenCommand.PLAY_AGAIN, () -> {
                    game.close();
                    game = newGame();
                    requestFrame();
                })
                .label("hint.new-game");
        following.addCommands(table);
        table.hint("hint.back", ScreenCommand.BACK);
    }

    @Override
    protected boolean onFrame(long now) {
        GameSession session = game.session();
        session.setSpeed(speed.factor());
        BoardFrame picture = game.advance(look.getValue().motion(), now);
        boolean paused = session.phase() == Phase.PAUSED;
        frame.set(
                showsPath
                        ? new BoardFrame(picture.board(), Animator.withPath(picture.sprites(), game.path()))
                        : picture);
        hud.set(new Hud(
                words.get(
                        switch (session.game().status()) {
                            case PLAYING -> "watch.title";
                            case WON -> "watch.won";
                            case DEAD, DRAWN, TIMED_OUT, LOST -> "watch.lost";
                        }),
                Integer.toString(game.score()),
                words.format("number", session.game().steps()),
                paused ? words.get("pause.title") : words.format("replay.speed", speed.factor())));
        return !paused && !game.isFinished();
    }

    @Override
    protected void onClose() {
        game.close();
    }

    private AutopilotGame newGame() {
        var started = new AutopilotGame(setup, STEPS_AHEAD, speed.silentWhenFast(speaker));
        started.session().togglePause(now(), false);
        return started;
    }
}
