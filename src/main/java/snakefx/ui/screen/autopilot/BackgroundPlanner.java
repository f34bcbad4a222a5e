package snakefx.ui.screen.autopilot;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import snakefx.bot.Autopilot;
import snakefx.engine.Game;
import snakefx.engine.Rules;
import snakefx.engine.grid.Cell;
import snakefx.engine.grid.Direction;
import snakefx.engine.state.Status;

/**
 * The autopilot's turns, worked out ahead on a thread and a game of their own. The same rules and seed make the same
 * game, so the window only has to take the turns, and never waits for a search.
 */
final class BackgroundPlanner {
    /** {@code ahead} is the rest of the planned path. */
    record Move(Optional<Direction> turn, List<Cell> ahead) {}

    private final BlockingQueue<Move> moves;
    private final Thread thread;

    BackgroundPlanner(Rules rules, long seed, int mostSteps) {
        moves = new ArrayBlockingQueue<>(mostSteps);
        thread = new Thread(() -> play(new Game(rules, seed)), "snakefx-autopilot");
        thread.setDaemon(true);
    }

    /** Empty if the next is not ready. The first call sets the work going. */
    Optional<Move> next() {
        if (thread.getState() == Thread.State.NEW) {
            thread.start();
        }
        return Optional.ofNullable(moves.poll());
    }

    void close() {
        thread.interrupt();
    }

    private void play(Game game) {
        var autopilot = new Autopilot(game);
        try {
            while (game.status() == Status.PLAYING) {
                Optional<Direction> turn = autopilot.turn(game);
                moves.put(new Move(turn, autopilot.ahead()));
                turn.ifPresent(way -> game.turn(0, way));
                game.step();
            }
        } catch (InterruptedException closed) {
            Thread.currentThread().interrupt();
        }
    }
}
