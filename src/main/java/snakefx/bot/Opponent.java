package snakefx.bot;

import snakefx.engine.TurnSource;
import snakefx.engine.grid.Board;
import snakefx.engine.state.Rng;

/** The bots that play in matches, the weakest first. */
public enum Opponent {
    EASY,
    MEDIUM,
    HARD;

    /** For one round. The same seed gives the same choices, from numbers that have nothing to do with the apples'. */
    public TurnSource create(Board board, int snake, long seed) {
        Rng rng = Rng.stream(seed, "opponent", snake);
        return switch (this) {
            case EASY -> new EasyBot(snake, rng);
            case MEDIUM -> new SafePathBot(board, snake, rng);
            case HARD -> new TerritoryBot(board, snake);
        };
    }
}
