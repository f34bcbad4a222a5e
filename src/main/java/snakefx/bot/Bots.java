package snakefx.bot;

import java.util.Optional;
import snakefx.bot.arena.ArenaBot;
import snakefx.bot.arena.Crowd;
import snakefx.engine.TurnSource;
import snakefx.engine.state.GameView;
import snakefx.engine.state.Habit;
import snakefx.engine.state.Rng;

/** Makes the opponents of one game. A seed gives the same choices each time, from numbers apart from the apples'. */
public final class Bots {
    private final GameView start;
    private final long seed;
    private final Survey survey;

    /** The picture for the bots of an arena. Any other game has none. */
    private final Optional<Crowd> crowd;

    public Bots(GameView start, long seed) {
        this.start = start;
        this.seed = seed;
        survey = new Survey(start.board(), SafePathBot.SEARCH_LIMIT);
        crowd = Optional.of(start.board().size())
                .filter(any -> start.habits().contains(Habit.CUT_OFF))
                .map(Crowd::new);
    }

    public TurnSource create(Opponent level, int snake) {
        Rng rng = Rng.stream(seed, "opponent", snake);
        if (crowd.isPresent()) {
            return new ArenaBot(crowd.get(), snake, level.inTheArena(), rng);
        }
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
