package snakefx.engine;

import java.util.List;
import java.util.OptionalInt;
import snakefx.engine.grid.Board;
import snakefx.engine.grid.Cell;
import snakefx.engine.state.Start;

/**
 * Everything that decides a game, except the seed.
 *
 * @param starts one for each snake
 * @param goal the number of apples that wins, if filling the board is not the only way. A match has none
 */
public record Rules(
        Board board, List<Start> starts, int stepMillis, Apples apples, OptionalInt goal, List<Twist.Source> twists) {
    /** Replays and codes carry this. A change to how any game plays out needs a new one, with the old ways kept. */
    public static final int VERSION = 1;

    /** A round of a match ends when a snake has this many points, or after this many steps. */
    public static final int ROUND_POINTS = 20;

    public static final int ROUND_STEPS = 2000;

    public Rules {
        starts = List.copyOf(starts);
        twists = List.copyOf(twists);
    }

    /**
     * How apples come.
     *
     * @param count how many lie on the board when none is missing
     * @param first those that lie at fixed places at the start
     * @param points what each is worth
     */
    public record Apples(int count, List<Cell> first, int points, Refill refill) {
        public Apples {
            first = List.copyOf(first);
        }
    }

    /** When eaten apples are replaced. */
    public enum Refill {
        AT_ONCE,
        /** One at a time, by chance. */
        SLOWLY
    }
}
