package snakefx.bot;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;
import snakefx.engine.grid.Cell;
import snakefx.engine.grid.Direction;
import snakefx.engine.state.GameView;
import snakefx.engine.state.ItemType;
import snakefx.engine.state.Rng;
import snakefx.engine.state.Segment;
import snakefx.engine.state.SnakeView;
import snakefx.engine.state.Status;

/**
 * A player for twists that no grid of open and closed cells describes. It searches through copies of the game, so it
 * meets every rule as the game applies it. It takes the shortest way to food after which the snake can live on.
 */
final class LookaheadBot implements Planner {
    /** The most positions that one search for food goes through on a small board. */
    private static final int MOST_POSITIONS = 1500;

    /** Bounds the bits that a search copies, since a copy of the game grows with the board. */
    private static final int MOST_CELLS_COPIED = 40_000_000;

    /** A way that is this long counts as a goal in itself, so that a long journey is planned in parts. */
    private static final int LONGEST_PART = 24;

    /** How many ways to food are checked for an escape before the bot plays for time. */
    private static final int TRIES = 6;

    /** The steps for which an escape is played out. They outlast a fuse, and the warning of water. */
    private static final int ESCAPE_STEPS = 11;

    private static final int MOST_ESCAPE_POSITIONS = 120;

    private record Candidate(Outcome outcome, int estimate, boolean isGoal) {}

    private final SearchGrid emptyBoard;
    private final int index;
    private final Rng rng;
    private final AppleTimer sinceApple = new AppleTimer();

    LookaheadBot(SearchGrid emptyBoard, int snake, Rng rng) {
        this.emptyBoard = emptyBoard.limitedTo(SafePathBot.SEARCH_LIMIT);
        this.index = snake;
        this.rng = rng;
    }

    @Override
    public List<Cell> plan(GameView game) {
        sinceApple.update(game);
        var search = new Search(game);
        // After a long time with no safe way, any way to food is better than none.
        boolean takesRisks = sinceApple.steps(game) > 2 * game.room();
        return search.wayToFood(takesRisks)
                .or(search::playForTime)
                .map(Outcome::path)
                .orElse(List.of());
    }

    /** The planning of one step. */
    private final class Search {
        private final Outcome root;
        private final EscapeCheck escape;
        private final List<PushPlanner.Push> pushes;
        private final GoalDistances distances;

        /** The other players' bodies, which a simulation leaves out. */
        private final SearchGrid others = emptyBoard.copy();

        private final Set<Cell> contested = new HashSet<>();
        private int escapePositionsLeft;

        Search(GameView game) {
            SnakeView snake = game.snakes().get(index);
            root = Outcome.of(game, snake);
            escape = new EscapeCheck(game, snake, emptyBoard);
            pushes = PushPlanner.usefulPushes(game, emptyBoard);
            distances = new GoalDistances(game, snake, pushes, emptyBoard.searchLimit());
            game.living()
                    .filter(other -> !root.game().snakes().get(other.index()).alive())
                    .forEach(other -> {
                        others.addBody(other, game);
                        emptyBoard.moves(other).forEach(cell -> contested.add(emptyBoard.cellAt(cell)));
                    });
        }

        /** Searches best first. Of the positions with one head and one heading, it follows only the first. */
        Optional<Outcome> wayToFood(boolean takesRisks) {
            var queue = new PriorityQueue<>(Comparator.comparingInt(Candidate::estimate)
                    .thenComparingInt(it -> -it.outcome().depth()));
            var seen = new HashSet<Segment>();
            queue.add(new Candidate(root, 0, false));
            int positions = Math.min(MOST_POSITIONS, MOST_CELLS_COPIED / emptyBoard.area());
            for (int tries = 0; tries < TRIES && !queue.isEmpty() && positions > 0; positions--) {
                Candidate best = queue.remove();
                if (!best.isGoal()) {
                    expand(best.outcome(), seen, queue);
                } else if (takesRisks || roomAfter(best.outcome()) == EscapeCheck.ENDLESS) {
                    return Optional.of(best.outcome());
                } else {
                    tries++;
                }
            }
            return Optional.empty();
        }

        /** Chance decides between equal moves, so that the snake does not go round one loop for ever. */
        Optional<Outcome> playForTime() {
            var ways = new ArrayList<>(root.ways());
            Collections.rotate(ways, rng.nextInt(ways.size()));
            return ways.stream()
                    .flatMap(way -> move(root, way).stream())
                    .map(next -> Map.entry(next, roomAfter(next) - (contested.contains(next.entered()) ? 1 : 0)))
                    .max(Map.Entry.comparingByValue())
                    .map(Map.Entry::getKey);
        }

        private void expand(Outcome from, Set<Segment> seen, Queue<Candidate> queue) {
            for (Direction way : from.ways()) {
                Cell cell = from.game().board().beyond(from.snake().head(), way);
                boolean isPush = from.game()
                        .itemAt(cell)
                        .filter(item -> item.type().contact() == ItemType.Contact.PUSH)
                        .isPresent();
                if ((isPush && !isUsefulPush(from.snake().head(), cell))
                        || (from.depth() == 0 && contested.contains(cell))
                        || seen.contains(new Segment(cell, way))) {
                    continue;
                }
                move(from, way)
                        .filter(next -> next.snake().score() >= from.snake().score())
                        .ifPresent(next -> {
                            int left = distanceLeft(next);
                            if (isPush || gains(from, next)) {
                                queue.add(new Candidate(next, next.depth(), true));
                            } else if (left < GoalDistances.OUT_OF_REACH && !next.isOver()) {
                                seen.add(new Segment(cell, way));
                                queue.add(new Candidate(
                                        next, next.depth() + left, distanceLeft(root) - left >= LONGEST_PART));
                            }
                        });
            }
        }

        private boolean isUsefulPush(Cell from, Cell item) {
            return pushes.contains(new PushPlanner.Push(emptyBoard.indexOf(from), emptyBoard.indexOf(item)));
        }

        private boolean gains(Outcome from, Outcome next) {
            return next.game().status() == Status.WON
                    || next.snake().applesEaten() > from.snake().applesEaten()
                    || from.game()
                            .itemAt(next.entered())
                            .filter(item -> item.type().advice() == ItemType.Advice.SEEK)
                            .isPresent();
        }

        private int distanceLeft(Outcome outcome) {
            return outcome.game()
                    .living()
                    .mapToInt(snake -> distances.from(snake.head()))
                    .min()
                    .orElseThrow();
        }

        private Optional<Outcome> move(Outcome from, Direction way) {
            return from.after(way).filter(next -> others.opensAt(emptyBoard.indexOf(next.entered())) <= next.depth());
        }

        /** Returns how many steps the snake could go on for after a position, or {@link EscapeCheck#ENDLESS}. */
        private int roomAfter(Outcome outcome) {
            escapePositionsLeft = MOST_ESCAPE_POSITIONS;
            return room(outcome, ESCAPE_STEPS);
        }

        private int room(Outcome outcome, int stepsLeft) {
            if (outcome.isOver()) {
                return EscapeCheck.ENDLESS;
            }
            int best = stepsLeft == 0 ? escape.roomIn(outcome.game()) : 0;
            for (Direction way : outcome.ways()) {
                if (stepsLeft > 0 && best < EscapeCheck.ENDLESS && escapePositionsLeft-- > 0) {
                    int beyond = move(outcome, way)
                            .map(next -> room(next, stepsLeft - 1))
                            .orElse(-1);
                    best = Math.max(best, beyond == EscapeCheck.ENDLESS ? beyond : beyond + 1);
                }
            }
            return best;
        }
    }
}
