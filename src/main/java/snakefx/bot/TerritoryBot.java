package snakefx.bot;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import snakefx.engine.grid.Cell;
import snakefx.engine.grid.Direction;
import snakefx.engine.grid.GridSearch;
import snakefx.engine.state.GameView;
import snakefx.engine.state.SnakeView;

/**
 * The strongest opponent. Its territory is the cells that it can reach before anyone else. It weighs each of its moves
 * against the nearest rival's best answer, and so runs only for apples that it can win, holds the middle meanwhile, and
 * cuts a rival off where it can.
 */
final class TerritoryBot implements Steering {
    // These weights score a move. Only their ratios matter.
    private static final double TRAPPED = 1000;
    private static final double HEAD_ON = 120;
    private static final double STEP_TO_APPLE = 3;
    /** The score for holding the whole board. */
    private static final double TERRITORY = 14;

    /** A move takes up to 18 searches, so each stops at the cells of a board of 64x64. */
    private static final int SEARCH_LIMIT = 64 * 64;
    /** A search that is cut short still covers this distance on open floor. */
    private static final int SIGHT = 32;

    private final Survey survey;
    private final int index;
    private final Steering traveller;

    /** On a large board, {@code traveller} steers until both a rival and an apple are in sight. */
    TerritoryBot(Survey survey, int snake, Steering traveller) {
        this.survey = survey;
        this.index = snake;
        this.traveller = traveller;
    }

    @Override
    public Optional<Direction> turn(GameView game) {
        SnakeView snake = game.snakes().get(index);

        if (game.board().size().area() > SEARCH_LIMIT && !seesContest(game, snake)) {
            return traveller.turn(game);
        }
        SearchGrid grid = survey.grid(game).limitedTo(SEARCH_LIMIT);
        var escape = new EscapeCheck(game, snake, survey.emptyBoard());
        return game.living()
                .filter(other -> !other.equals(snake))
                .min(Comparator.comparingInt(other -> game.board().distance(snake.head(), other.head())))
                .map(rival -> new Duel(game, grid, snake, rival))
                .flatMap(duel -> grid.moves(snake).stream()
                        .map(move -> Map.entry(move, duel.worstCase(move) - danger(move, escape, snake)))
                        .max(Map.Entry.comparingByValue()))
                .flatMap(best -> game.board().directionTo(snake.head(), grid.cellAt(best.getKey())));
    }

    private static boolean seesContest(GameView game, SnakeView snake) {
        Predicate<Cell> inSight = cell -> game.board().distance(snake.head(), cell) <= SIGHT;
        return game.apples().stream().anyMatch(inSight)
                && game.living().anyMatch(other -> !other.equals(snake) && inSight.test(other.head()));
    }

    private static double danger(int move, EscapeCheck escape, SnakeView snake) {
        int room = escape.roomAfter(List.of(move));
        return room == EscapeCheck.ENDLESS ? 0 : TRAPPED * (1 + (double) snake.length() / Math.max(0.5, room));
    }

    private record Duel(GameView game, SearchGrid grid, SnakeView own, SnakeView rival) {

        double worstCase(int move) {
            double bystanders = game.living()
                    .filter(other -> !other.equals(own) && !other.equals(rival))
                    .filter(other -> grid.moves(other).contains(move))
                    .count();
            return grid.moves(rival).stream()
                            .mapToDouble(answer -> answer == move ? -HEAD_ON : score(move, answer))
                            .min()
                            .orElse(0)
                    - HEAD_ON * bystanders;
        }

        private double score(int move, int answer) {
            SearchGrid after = grid.copy();
            after.close(move, own.length() + 1);
            after.close(answer, rival.length() + 1);
            GridSearch mine = after.searchAfter(own, move);
            GridSearch theirs = after.searchAfter(rival, answer);
            long held = countReachedFirst(mine, theirs);
            long lost = countReachedFirst(theirs, mine);
            return TERRITORY * (held - lost) / game.room()
                    + riskOfBeingTrapped(lost, rival)
                    - riskOfBeingTrapped(held, own)
                    + bestApple(mine, theirs);
        }

        private static long countReachedFirst(GridSearch one, GridSearch other) {
            return one.cells()
                    .filter(cell -> one.stepsTo(cell) < other.stepsTo(cell))
                    .count();
        }

        /** A snake that is left with fewer cells than it is long will probably run out of them. */
        private static double riskOfBeingTrapped(long cells, SnakeView snake) {
            return TRAPPED * Math.max(0, 1 - cells / (snake.length() + 2.0));
        }

        /** An apple that both would reach at once still counts, because the rival may well give way. */
        private double bestApple(GridSearch mine, GridSearch theirs) {
            return grid.food(game).stream()
                    .filter(cell -> mine.stepsTo(cell) <= theirs.stepsTo(cell))
                    .map(mine::stepsTo)
                    .filter(steps -> steps != GridSearch.NEVER)
                    .mapToDouble(steps -> STEP_TO_APPLE * (grid.span() - steps))
                    .max()
                    .orElse(0);
        }
    }
}
