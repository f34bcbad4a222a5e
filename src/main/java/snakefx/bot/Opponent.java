package snakefx.bot;

import snakefx.engine.TurnSource;
import snakefx.engine.grid.Board;
import snakefx.engine.state.Rng;

/** The bots that play in matches, the weakest first. */
public enum Opponent {
    EASY,
    MEDIUM,
    HARD;

    /** Creates the bot for one round. A seed gives the same choices each time, from numbers apart from the apples'. */
    public TurnSource create(Board board, int snake, long seed) {
        Rng rng = Rng.stream(seed, "opponent", snake);
        var general = new SafePathBot(board, snake, rng, SafePathBot.SEARCH_LIMIT);
        TurnSource own = switch (this) {
            case EASY -> new EasyBot(snake, rng);
            case MEDIUM -> general;
            case HARD -> new TerritoryBot(board, snake, general);
        };
        // Only the general bot can push, so it steers while there is no apple without a push.
        return game -> (PushPlanner.hasWork(game) ? general : own).turn(game);
    }
}
