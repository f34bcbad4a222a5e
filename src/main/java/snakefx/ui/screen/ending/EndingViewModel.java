package snakefx.ui.screen.ending;

import java.util.List;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import snakefx.content.Celebration;
import snakefx.content.Demonstration;
import snakefx.content.Maze;
import snakefx.content.Puzzle;
import snakefx.engine.Game;
import snakefx.engine.state.Status;
import snakefx.input.CommandTable;
import snakefx.input.ScreenCommand;
import snakefx.player.Campaign;
import snakefx.player.PuzzleProgress;
import snakefx.player.Statistics;
import snakefx.profile.Profile;
import snakefx.session.GameSession;
import snakefx.ui.board.paint.BoardLook;
import snakefx.ui.board.scene.BoardFrame;
import snakefx.ui.screen.base.MusicCue;
import snakefx.ui.screen.base.ScreenContext;
import snakefx.ui.screen.base.ViewModel;
import snakefx.ui.screen.board.LiveBoard;

/** A scene that the engine plays once, beside the player's figures and the credits. */
public final class EndingViewModel extends ViewModel {
    /** One of the player's figures, with what it counts. */
    record Figure(String caption, String value) {}

    private final Celebration occasion;
    private final Profile profile;
    private final Runnable onDone;
    private final ObservableValue<BoardLook> look;
    private final GameSession session;
    private final LiveBoard board;

    public EndingViewModel(ScreenContext context, Celebration occasion, Profile profile, Runnable onDone) {
        super(context);
        this.occasion = occasion;
        this.profile = profile;
        this.onDone = onDone;
        Demonstration scene = occasion.scene();
        look = lookIn(scene.setup().theme());
        Game game = scene.newGame();
        // With reduced motion only the scene's last picture is shown.
        while (!look.getValue().hasEffects() && game.status() == Status.PLAYING) {
            game.step(List.of(scene));
        }
        session = new GameSession(game, List.of(scene));
        board = new LiveBoard(game, look, speaker);
        session.setRunning(true, now());
        board.advance(session, now());
        requestFrame();
    }

    @Override
    public ObservableValue<BoardLook> look() {
        return look;
    }

    @Override
    public ObservableValue<MusicCue> music() {
        return new SimpleObjectProperty<>(MusicCue.WORLD);
    }

    ObservableValue<BoardFrame> frame() {
        return board.frame();
    }

    String headline() {
        return words.get("celebration", occasion);
    }

    String story() {
        return words.get("celebration.about", occasion);
    }

    List<Figure> figures() {
        Campaign campaign = profile.campaign().value();
        Statistics totals = Statistics.of(profile.scores().value());
        PuzzleProgress puzzles = profile.puzzles().value();
        return List.of(
                figure("stars", words.format("pips", campaign.stars(), Maze.ALL.size() * Maze.MAX_STARS)),
                figure("mazes", words.format("pips", campaign.won().size(), Maze.ALL.size())),
                figure("puzzles", words.format("pips", puzzles.solvedCount(Puzzle.PACK), Puzzle.ALL.size())),
                figure("crowns", words.format("pips", puzzles.crownedCount(Puzzle.PACK), Puzzle.ALL.size())),
                figure("apples", Long.toString(totals.apples())),
                figure("time", phrases.duration(totals.millis())));
    }

    void proceed() {
        onDone.run();
    }

    @Override
    protected void addCommands(CommandTable table) {
        table.hint("celebration.go-on", ScreenCommand.CONFIRM);
        table.on(ScreenCommand.BACK, this::proceed);
    }

    @Override
    protected boolean onFrame(long now) {
        board.advance(session, now);
        return session.game().status() == Status.PLAYING || session.progress() < 1 || board.isAnimating();
    }

    private Figure figure(String id, String value) {
        return new Figure(words.get("celebration.figure." + id), value);
    }
}
