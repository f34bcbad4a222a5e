package snakefx.bot;

import java.util.BitSet;
import java.util.List;
import snakefx.engine.grid.Cell;
import snakefx.engine.state.GameView;
import snakefx.engine.state.Item;
import snakefx.engine.state.Overlay;
import snakefx.engine.state.SnakeView;

/** Tells how well off one snake would be after a path, from what the board shows just now. */
final class EscapeCheck {
    /** The room of a snake that can go on for ever. */
    static final int ENDLESS = Integer.MAX_VALUE;

    private final GameView game;
    private final Terrain others;
    private final int[] body;
    private final boolean turnsRound;
    private final boolean leavesWalls;

    /** {@code leavesWalls} tells that after an apple the tail cannot be followed. */
    EscapeCheck(GameView game, SnakeView snake, Terrain bare, boolean leavesWalls) {
        this.game = game;
        this.others = bare.with(game, other -> !other.equals(snake));
        this.body = bare.cells(snake);
        this.turnsRound = game.overlays().contains(new Overlay(Overlay.Kind.SLEEPING_HEAD, snake.tail()));
        this.leavesWalls = leavesWalls;
    }

    /** How many cells the head could still reach. It is {@link #ENDLESS} if it could follow the body round. */
    int roomAfter(List<Integer> path) {
        Cell last = others.cellAt(path.get(path.size() - 1));
        boolean eats = game.has(Item.Kind.APPLE, last);
        int[] moved = moved(path, others.indexOf(game.exit(last)), eats);
        Terrain terrain = others.copy();
        terrain.lay(moved, game);
        for (int i = 0; eats && leavesWalls && i < moved.length; i++) {
            terrain.close(moved[i], Terrain.NEVER);
        }
        // Behind a jump the body cannot be followed.
        var trail = new BitSet();
        for (int i = 1; i < moved.length && beside(moved[i - 1], moved[i]); i++) {
            trail.set(moved[i], terrain.opensAt(moved[i]) > 0);
        }
        int plenty = Math.min(game.room(), 3 * moved.length + 30);
        int behind = eats && turnsRound ? moved[1] : behind(path, last);
        var flood = new FloodFill(terrain, new FloodFill.Source(moved[0], behind, 0), cell -> false, plenty);
        return flood.size() >= plenty || flood.cells().anyMatch(trail::get) ? ENDLESS : flood.size();
    }

    /** The cell that the head cannot turn back to. It keeps its heading, wherever it comes out. */
    private int behind(List<Integer> path, Cell last) {
        Cell before = others.cellAt(path.size() > 1 ? path.get(path.size() - 2) : body[0]);
        return game.board()
                .wayTo(last, before)
                .flatMap(back -> game.board().next(game.exit(last), back))
                .map(others::indexOf)
                .orElse(Terrain.NONE);
    }

    private boolean beside(int one, int other) {
        return game.board().distance(others.cellAt(one), others.cellAt(other)) == 1;
    }

    /** The body at the end of the path, head first. */
    private int[] moved(List<Integer> path, int exit, boolean eats) {
        int length = body.length + (eats ? 1 : 0);
        int[] moved = new int[length];
        for (int i = 0; i < length; i++) {
            int cell = i == 0 ? exit : i < path.size() ? path.get(path.size() - 1 - i) : body[i - path.size()];
            moved[eats && turnsRound ? length - 1 - i : i] = cell;
        }
        return moved;
    }
}
