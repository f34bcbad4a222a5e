package snakefx.bot;

import java.util.List;
import java.util.function.Consumer;
import snakefx.engine.Game;
import snakefx.engine.TurnSource;
import snakefx.engine.state.GameView;
import snakefx.engine.state.Status;

/**
 * The result of a game that the autopilot played with nobody watching.
 *
 * @param won a game is lost if the snake died, or was stopped for going too long without growing
 */
public record AutopilotResult(boolean won, int steps) {
    private static final int PATIENCE_IN_BOARDS = 4;

    /** Plays a game to its end. {@code observer} sees the game before its first step, and after each. */
    public static AutopilotResult of(Game game, List<TurnSource> seats, Consumer<GameView> observer) {
        long patience = (long) PATIENCE_IN_BOARDS * game.board().size().area();

        int waited = 0;
        int longest = 0;
        observer.accept(game);
        while (game.status() == Status.PLAYING && waited < patience) {
            int eaten = game.player().applesEaten();
            boolean appleLies = !game.apples().isEmpty() || !game.applesMayAppear();
            game.step(seats);
            // A twist that shortens the snake could keep a game going for ever, so only a new greatest length counts.
            boolean grew = game.player().applesEaten() > eaten && game.player().length() > longest;
            longest = grew ? game.player().length() : longest;
            waited = appleLies && !grew ? waited + 1 : 0;
            observer.accept(game);
        }
        return new AutopilotResult(game.status() == Status.WON, game.steps());
    }
}
