package snakefx.engine;

import java.util.List;
import snakefx.engine.grid.Board;
import snakefx.engine.grid.Cell;
import snakefx.engine.state.Goal;
import snakefx.engine.state.Item;
import snakefx.engine.state.Start;
import snakefx.engine.twist.TwistSpec;
import snakefx.engine.twist.TwistType;

/**
 * Everything that decides a game, except the seed.
 *
 * @param starts one for each snake that a person or a bot steers
 * @param items what the level places at the start, apples too
 */
public record Rules(
        Board board,
        List<Start> starts,
        List<Item> items,
        int stepMillis,
        Apples apples,
        Goal goal,
        List<TwistSpec> twists) {
    /** The newest version of the rules. A change to how any game plays out needs a new one, beside the old ones. */
    public static final int VERSION = 3;

    public Rules {
        starts = List.copyOf(starts);
        items = List.copyOf(items);
        twists = List.copyOf(twists);
    }

    public boolean has(TwistType.Trait trait) {
        return twists.stream().anyMatch(twist -> twist.type().has(trait));
    }

    /**
     * The rules by which a game supplies apples.
     *
     * @param count how many apples lie on the board when none is missing
     * @param first where the first apples fall, before any falls at random
     * @param points what each apple is worth
     */
    public record Apples(int count, List<Cell> first, int points, Refill refill) {
        public Apples {
            first = List.copyOf(first);
        }
    }

    /** The time at which eaten apples are replaced. */
    public enum Refill {
        AT_ONCE,
        /** In each step, one missing apple may come back by chance. */
        SLOWLY
    }
}
