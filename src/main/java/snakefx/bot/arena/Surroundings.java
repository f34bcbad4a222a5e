package snakefx.bot.arena;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import snakefx.engine.grid.Cell;
import snakefx.engine.grid.Size;
import snakefx.engine.state.GameView;
import snakefx.engine.state.SnakeView;

/**
 * What one bot sees in one step. It knows of no difference between a person's snake and a bot's.
 *
 * @param rivals the heads in sight, as they were {@code delay} steps ago
 * @param expected the cells that those have entered since, or soon will, if they go straight on
 */
record Surroundings(GameView game, SnakeView self, int delay, List<Glimpse> rivals, BitSet expected, Crowd crowd) {
    /** A bot sees so many moves far, which is about what the window shows round a player. */
    private static final int SIGHT = 18;

    private static final int STEPS_FORESEEN = 3;

    static Surroundings of(GameView game, SnakeView self, int delay, Crowd crowd) {
        Size size = game.board().size();
        var rivals = new ArrayList<Glimpse>();
        var expected = new BitSet(size.area());
        for (Glimpse other : crowd.ago(delay).heads()) {
            if (other.snake() != self.index() && other.head().distanceTo(self.head()) <= SIGHT) {
                rivals.add(other);
                for (int ahead = 1; ahead <= (delay + STEPS_FORESEEN) * other.speed(); ahead++) {
                    Cell cell = other.head().towards(other.heading(), ahead);
                    if (size.contains(cell)) {
                        expected.set(size.indexOf(cell));
                    }
                }
            }
        }
        return new Surroundings(game, self, delay, rivals, expected, crowd);
    }

    /** Returns the nearest rich food in sight that still lies there, and that no rival is about to take. */
    Optional<Cell> nearestRemains() {
        Size size = game.board().size();
        return crowd.ago(delay).remains().stream()
                .filter(cell -> distanceTo(cell) <= SIGHT && crowd.food(size.indexOf(cell)) > 0 && !isContested(cell))
                .min(Comparator.comparingInt(this::distanceTo));
    }

    /** Returns where a rival is taken to be now. */
    Cell placeOf(Glimpse rival) {
        return rival.after(delay);
    }

    int distanceTo(Cell cell) {
        return self.head().distanceTo(cell);
    }

    private boolean isContested(Cell cell) {
        return rivals.stream()
                .anyMatch(
                        rival -> placeOf(rival).distanceTo(cell) <= Math.min(STEPS_FORESEEN + 1, distanceTo(cell) + 1));
    }
}
