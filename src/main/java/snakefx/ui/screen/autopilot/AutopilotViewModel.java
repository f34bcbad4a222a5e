package snakefx.ui.screen.autopilot;

import java.util.List;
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
import snakefx.ui.screen.base.MusicCue;
import snakefx.ui.screen.base.ScreenContext;
import snakefx.ui.screen.base.ViewModel;
import snakefx.ui.screen.board.LiveBoard;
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

    private final ObjectProperty<Hud> hud = new SimpleObjectProperty<>();

    private final AutopilotGame game;
    private boolean showsPath;

    public AutopilotViewModel(ScreenContext context, Setup setup) {
        super(context);
        this.setup = setup;
        look = lookIn(setup.theme());
        game = new AutopilotGame(setup, STEPS_AHEAD, look, speed.silentWhenFast(speaker));
        game.session().setRunning(true, now());
        commandsDependOn(board().state());
        speed.factorProperty().subscribe(factor -> requestFrame());
    }

    @Override
    public ObservableValue<BoardLook> look() {
        return look;
    }

    ObservableValue<Hud> hud() {
        return hud;
    }

    String details() {
        return phrases.details(setup.category());
    }

    LiveBoard board() {
        return game.board();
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
                    game.restart();
                    game.session().setRunning(true, now());
                    requestFrame();
                })
                .label("hint.new-game");
        board().addCommands(table);
        table.hint("hint.back", ScreenCommand.BACK);
    }

    @Override
    protected boolean onFrame(long now) {
        GameSession session = game.session();
        session.setSpeed(speed.factor());
        board().accept(session.advance(now), now);
        board().draw(session.progress(), Animator.dots(showsPath ? game.path() : List.of()), now);
        boolean paused = session.phase() == Phase.PAUSED;

        hud.set(new Hud(
                words.get(
                        switch (session.game().status()) {
                            case PLAYING -> "watch.title";
                            case WON -> "watch.won";
                            case DEAD, DRAWN, TIMED_OUT, LOST -> "watch.lost";
                        }),
                Integer.toString(board().scores().get(0)),
                words.format("number", session.game().steps()),
                paused ? words.get("pause.title") : words.format("replay.speed", speed.factor())));
        return !paused && !game.isFinished();
    }

    @Override
    protected void onClose() {
        game.close();
    }
}
