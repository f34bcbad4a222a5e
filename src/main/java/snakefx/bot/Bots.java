package snakefx.bot;

import snakefx.engine.TurnSource;
import snakefx.engine.state.GameView;
import snakefx.engine.state.Rng;

/** Makes the opponents of one game. A seed gives the same choices each time, from numbers apart from the apples'. */
public final class Bots {
    private final GameView start;
    private final long seed;
    private final Survey survey;

    public Bots(GameView start, long seed) {
        this.start = start;
        this.seed = seed;
        survey = new Survey(start.board(), SafePathBot.SEARCH_LIMIT);
    }

    public TurnSource create(Opponent level, int snake) {
        Rng rng = Rng.stream(seed, "opponent", snake);
        Steering general = Planner.general(start, snake, rng, survey).stepByStep(snake);
        Steering own = switch (level) {
            case EASY -> new EasyBot(snake, rng);
            case MEDIUM -> general;
            case HARD -> start.needsLookahead() ? general : new TerritoryBot(survey, snake, general);
        };
        // Only the general bot can push a crate or fetch a key, so it steers while no apple can be had without that.
        Steering bot = game -> (hasNoPlainApple(game) ? general : own).turn(game);
        Steering patient = new StandoffBreaker(bot, survey.emptyBoard(), snake, rng);
        return start.usesDashKey() ? new Dasher(patient, survey.emptyBoard(), snake, level != Opponent.EASY) : patient;
    }

    private static boolean hasNoPlainApple(GameView game) {
        return game.apples().isEmpty()
                && game.items().stream().anyMatch(item -> item.type().givesFood());
    }
}
