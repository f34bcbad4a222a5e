package snakefx.ui.screen.result;

import java.util.List;
import javafx.beans.value.ObservableValue;
import snakefx.content.Setup;
import snakefx.engine.state.GameView;
import snakefx.engine.state.SnakeView;
import snakefx.input.CommandTable;
import snakefx.input.Key;
import snakefx.input.ScreenCommand;
import snakefx.replay.Match;
import snakefx.replay.Replay;
import snakefx.text.Phrases;
import snakefx.ui.board.paint.BoardLook;
import snakefx.ui.board.scene.BoardFrame;
import snakefx.ui.control.SeatScore;
import snakefx.ui.screen.ScreenContext;
import snakefx.ui.screen.ViewModel;

/** The result of a match, beside the board of its last round. */
public final class MatchResultViewModel extends ViewModel {
    /** The screens that the result of a match leads to. */
    public interface Routes {
        void play(Setup setup);

        void watch(List<Replay> rounds);
    }

    private final Match match;
    private final GameView lastRound;
    private final Routes routes;
    private final ResultKeyGuard keyGuard;

    public MatchResultViewModel(ScreenContext context, Match match, GameView lastRound, Routes routes) {
        super(context);
        this.match = match;
        this.lastRound = lastRound;
        this.routes = routes;
        keyGuard = new ResultKeyGuard(settings().getValue().keys(), context.nanos());
    }

    @Override
    public ObservableValue<BoardLook> look() {
        return lookIn(match.setup().theme());
    }

    BoardFrame frame() {
        return BoardFrame.of(lastRound);
    }

    String outcome() {
        return phrases.outcome(match);
    }

    String tally() {
        return Phrases.tally(match);
    }

    ObservableValue<List<SeatScore>> seats() {
        List<Integer> points = lastRound.snakes().stream().map(SnakeView::score).toList();
        return look().map(look -> SeatScore.all(words, match.setup(), points, match, look));
    }

    void playAgain() {
        routes.play(match.setup());
    }

    void watch() {
        routes.watch(match.rounds());
    }

    @Override
    public boolean interceptKey(Key key) {
        return keyGuard.swallows(key);
    }

    @Override
    protected void addCommands(CommandTable table) {
        table.on(List.of(ScreenCommand.PLAY_AGAIN, ScreenCommand.PLAY), command -> playAgain());
        table.hint("match.again", ScreenCommand.CONFIRM);
        table.on(ScreenCommand.WATCH, this::watch).label("result.watch");
        table.hint("hint.menu", ScreenCommand.BACK);
    }
}
