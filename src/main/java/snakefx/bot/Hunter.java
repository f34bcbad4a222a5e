package snakefx.bot;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import snakefx.common.Range;
import snakefx.engine.TurnSource;
import snakefx.engine.grid.Cell;
import snakefx.engine.grid.DashKey;
import snakefx.engine.grid.Direction;
import snakefx.engine.grid.Input;
import snakefx.engine.state.GameView;
import snakefx.engine.state.Item;
import snakefx.engine.state.ItemType;
import snakefx.engine.state.Rng;
import snakefx.engine.state.SnakeView;

/**
 * Plays levels that have creatures or gates, by the plans that a player would think of first. It acts on the signs on
 * the board, which it may see late, and never tries a move in a copy of the game.
 */
public final class Hunter implements TurnSource {
    /** A shorter snake eats before it does anything else, and one that is long enough does not eat to pass the time. */
    private static final int TOO_SHORT = 8;

    private static final int LONG_ENOUGH = 13;
    private static final int WITHIN_REACH = 5;
    private static final int FOOD_NEARBY = 10;
    private static final Range ROAMING = new Range(2, 7);
    private static final int LONGEST_ESCAPE = 12;

    /** After so many steps without a point it stops lying in wait for a while, and then tries again. */
    private static final int PATIENCE = 150;

    private static final int STEPS_WITHOUT_WAITING = 100;

    private final int reactionMillis;
    private final Rng rng;
    private final Wishes wishes;
    private final Deque<Sight> sights = new ArrayDeque<>();

    private List<Cell> toAGate = List.of();
    private int lengthWanted;
    private int score;
    private int scoredAt;
    private Optional<Cell> waypoint = Optional.empty();

    /**
     * What a hunter wants besides the goal.
     *
     * @param length the length up to which it gathers the food that is near, or that is left once no creature is
     * @param shuns the exits that it does not want to take
     */
    public record Wishes(int length, Predicate<Cell> shuns) {
        public static final Wishes NONE = new Wishes(0, cell -> false);
    }

    public Hunter(int reactionMillis, Rng rng, Wishes wishes) {
        this.reactionMillis = reactionMillis;
        this.rng = rng;
        this.wishes = wishes;
    }

    public static boolean suits(GameView start) {
        return start.itemsAndGround()
                .map(Item::type)
                .anyMatch(type -> type.isCreature() || type.opens().isPresent());
    }

    @Override
    public List<Input> inputs(GameView game) {
        SnakeView snake = game.player();
        var tactics = new Tactics(game, look(game), wishes.shuns(), isPatient(game));
        List<Cell> path = plan(tactics, game);
        boolean dashes = game.usesDashKey() && tactics.dashes(path);
        Stream<Direction> turn = path.stream()
                .limit(1)
                .flatMap(next -> tactics.search().wayTo(snake.head(), next).stream())
                .filter(way -> way != snake.heading());
        return Stream.<Input>concat(Stream.of(DashKey.of(dashes)).filter(any -> dashes != snake.holdsDashKey()), turn)
                .toList();
    }

    /** Returns the cells that the snake means to enter next. It must be called once in each step. */
    List<Cell> plan(GameView game) {
        return plan(new Tactics(game, look(game), wishes.shuns(), isPatient(game)), game);
    }

    private List<Cell> plan(Tactics tactics, GameView game) {
        int length = game.player().fullLength();
        Optional<Route> bite = tactics.bite();

        return tactics.follow(toAGate)
                .or(() -> {
                    toAGate = List.of();
                    return length < TOO_SHORT ? tactics.eat() : Optional.empty();
                })
                .or(() -> bite.filter(route -> route.moves() <= WITHIN_REACH))
                .or(() -> length < wishes.length()
                        ? tactics.eat().filter(route -> route.moves() <= FOOD_NEARBY || !tactics.seesACreature())
                        : Optional.empty())
                .or(tactics::lurk)
                .or(tactics::cutOff)
                .or(tactics::keepHabits)
                .or(() -> tactics.hunt(bite))
                .or(tactics::lure)
                .or(() -> length < lengthWanted ? tactics.eat() : passAGate(tactics, length))
                .or(() -> length < LONG_ENOUGH ? tactics.eat() : Optional.empty())
                .or(() -> roam(tactics, game))
                .or(() -> tactics.escape(LONGEST_ESCAPE))
                .map(route -> remember(route.path()))
                .orElse(List.of());
    }

    private List<Cell> remember(List<Cell> path) {
        toAGate = toAGate.isEmpty() ? toAGate : path.subList(1, path.size());
        return path;
    }

    private boolean isPatient(GameView game) {
        if (game.player().score() != score) {
            score = game.player().score();
            scoredAt = game.steps();
        }
        return (game.steps() - scoredAt) % (PATIENCE + STEPS_WITHOUT_WAITING) < PATIENCE;
    }

    /**
     * A key is pressed in the middle of the time before the next step, and answers what was seen a while before that.
     */
    private Sight look(GameView game) {
        sights.addLast(Sight.of(game));
        long seenBy = game.millis() + game.stepMillis() / 2 - reactionMillis;
        while (sights.stream()
                .skip(1)
                .findFirst()
                .filter(later -> later.millis() <= seenBy)
                .isPresent()) {
            sights.removeFirst();
        }
        return sights.getFirst();
    }

    private Optional<Route> passAGate(Tactics tactics, int length) {
        for (ItemType plate : tactics.plates()) {
            GatePlanner planner = tactics.gatesOf(plate);
            Optional<Route> route = planner.through(tactics.start());
            if (route.isPresent()) {
                lengthWanted = planner.lengthNeeded(route.get());
                if (lengthWanted > length) {
                    return tactics.eat();
                }
                lengthWanted = 0;
                toAGate = route.get().path();
                return route;
            }
        }
        return Optional.empty();
    }

    private Optional<Route> roam(Tactics tactics, GameView game) {
        Optional<Route> route = waypoint.filter(
                        cell -> ROAMING.contains(cell.distanceTo(game.player().head())))
                .flatMap(tactics::walkTo);
        if (route.isEmpty()) {
            waypoint = Optional.of(rng.pick(game
                            .board()
                            .within(ROAMING.max(), List.of(game.player().head()))
                            .stream()
                            .toList()))
                    .filter(tactics::isInTheOpen);
        }
        return route;
    }
}
