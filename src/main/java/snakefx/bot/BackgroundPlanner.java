package snakefx.bot;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import snakefx.common.DaemonThreads;
import snakefx.engine.Game;
import snakefx.engine.grid.Cell;
import snakefx.engine.grid.Direction;
import snakefx.engine.state.GameView;
import snakefx.engine.state.Status;

/**
 * The autopilot's turns, worked out ahead on a thread and in a copy of the game. The game that is watched only takes
 * the turns, so it never waits for a search.
 */
public final class BackgroundPlanner implements Steering, AutoCloseable {
    private record Move(Optional<Direction> turn, List<Cell> path) {}

    private final BlockingQueue<Move> moves;
    private final Thread thread;
    private List<Cell> path = List.of();

    /** Plans for {@code game} from where it stands, at most {@code stepsAhead} steps ahead of it. */
    public BackgroundPlanner(Game game, int stepsAhead) {
        Game copy = game.copy();
        moves = new ArrayBlockingQueue<>(stepsAhead);
        thread = DaemonThreads.create("snakefx-autopilot", () -> plan(copy));
    }

    /** The first call starts the planning. */
    @Override
    public boolean isReady(GameView game) {
        if (thread.getState() == Thread.State.NEW) {
            thread.start();
        }
        return !moves.isEmpty();
    }

    @Override
    public Optional<Direction> turn(GameView game) {
        Move move = moves.remove();
        path = move.path();
        return move.turn();
    }

    /** Returns the cells that the autopilot means to enter after the last turn that was taken. */
    public List<Cell> path() {
        return path;
    }

    @Override
    public void close() {
        thread.interrupt();
    }

    private void plan(Game game) {
        var autopilot = new Autopilot(game);
        try {
            while (game.status() == Status.PLAYING) {
                Optional<Direction> turn = autopilot.turn(game);
                moves.put(new Move(turn, autopilot.ahead()));
                turn.ifPresent(heading -> game.turn(0, heading));
                game.step();
            }
        } catch (InterruptedException closed) {
            Thread.currentThread().interrupt();
        }
    }
}
