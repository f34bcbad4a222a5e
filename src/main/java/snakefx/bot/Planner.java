package snakefx.bot;

import java.util.List;
import snakefx.engine.grid.Cell;
import snakefx.engine.state.GameView;
import snakefx.engine.state.Rng;

/** A bot that plans several steps at once. */
interface Planner {
    /** Returns the cells to enter. The list is empty if every move is fatal. */
    List<Cell> plan(GameView game);

    /** Returns the planner for mazes, twists and matches that suits a game. */
    static Planner general(GameView game, int snake, Rng rng, Survey survey) {
        return game.needsLookahead()
                ? new LookaheadBot(survey.emptyBoard(), snake, rng)
                : new SafePathBot(survey, snake, rng);
    }

    /** Returns a source that plans anew for each step of a snake. */
    default Steering stepByStep(int snake) {
        return game -> plan(game).stream()
                .findFirst()
                .flatMap(cell ->
                        game.board().directionTo(game.snakes().get(snake).head(), cell));
    }
}
