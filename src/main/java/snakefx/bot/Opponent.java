package snakefx.bot;

import snakefx.engine.TurnSource;
import snakefx.engine.state.GameView;
import snakefx.engine.state.Rng;

/** The bots that play in matches, the weakest first. */
public enum Opponent {
    EASY,
    MEDIUM,
    HARD;

    /** Creates the bot for one round. A seed gives the same choices each time, from numbers apart from the apples'. */
    public TurnSource create(GameView start, int snake, long seed) {
        Rng rng = Rng.stream(seed, "opponent", snake);
        TurnSource general =
                Planner.general(start, snake, rng, SafePathBot.SEARCH_LIMIT).stepByStep(snake);
        TurnSource own = switch (this) {
            case EASY -> new EasyBot(snake, rng);
            case MEDIUM -> general;
            case HARD -> start.needsLookahead() ? general : new TerritoryBot(start.board(), snake, general);
        };
        // Only the general bot can push a crate or fetch a key, so it steers while no apple can be had without that.
        TurnSource bot = game -> (hasNoPlainApple(game) ? general : own).turn(game);
        return new StandoffBreaker(bot, start.board(), snake, rng);
    }

    private static boolean hasNoPlainApple(GameView game) {
        return game.apples().isEmpty()
                && game.items().stream().anyMatch(item -> item.type().givesFood());
    }
}
