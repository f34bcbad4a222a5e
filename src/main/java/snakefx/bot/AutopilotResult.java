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
 * @param won a game is lost if the snake died, or was stopped for leaving an apple lying too long
 */
public record AutopilotResult(boolean won, int steps) {
    private static final int PATIENCE_IN_BOARDS = 4;

    /** Plays a game to its end. {@code observer} sees the game before its first step, and after each. */
    public static AutopilotResult of(Game game, TurnSource source, Consumer<GameView> observer) {
        long patience = (long) PATIENCE_IN_BOARDS * game.board().size().area();
        List<TurnSource> seats = List.of(source);
        int waited = 0;
        observer.accept(game);
        while (game.status() == Status.PLAYING && waited < patience) {
            int eaten = game.player().applesEaten();
            boolean appleLies = !game.apples().isEmpty();
            game.step(seats);
            waited = appleLies && game.player().applesEaten() == eaten ? waited + 1 : 0;
            observer.accept(game);
        }
        return new AutopilotResult(game.status() == Status.WON, game.steps());
    }
}
