package snakefx.engine;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import snakefx.engine.grid.Board;
import snakefx.engine.grid.Cell;
import snakefx.engine.grid.Direction;
import snakefx.engine.state.GameEvent;
import snakefx.engine.state.Goal;
import snakefx.engine.state.Hazard;
import snakefx.engine.state.Item;
import snakefx.engine.state.Overlay;
import snakefx.engine.state.Simulation;
import snakefx.engine.state.SnakeView;
import snakefx.engine.state.Status;
import snakefx.engine.state.Verdict;
import snakefx.engine.twist.Twist;

/**
 * A game, which is a pure function of its rules, its seed and the turns that are taken. To read the engine's code,
 * begin at {@link #step()}.
 */
public final class Game implements Simulation {
    private final Rules rules;
    private final GameState state;
    private final ActiveTwists twists;
    private final Occupancy occupancy;
    private final Collisions collisions;
    private final List<SnakeView> snakes;
    private Goal goal;
    private Verdict verdict = Verdict.PLAYING;
    private long millis;

    /** The snakes that take part in the next step. An array keeps a step cheap. */
    private Snake[] living;

    public Game(Rules rules, long seed) {
        this(rules, seed, null);
        state.layItems();
        twists.forEach(Twist::afterStep);
    }

    private Game(Rules rules, long seed, @Nullable Game original) {
        this.rules = rules;
        state = new GameState(this, rules, seed, original == null ? null : original.state);
        twists = state.twists();
        occupancy = state.occupancy();
        collisions = new Collisions(state.board(), occupancy, twists);
        snakes = List.copyOf(state.snakes());
        goal = twists.apply(rules.goal(), Twist::goal);
        living = livingSnakes();
        if (original != null) {
            verdict = original.verdict;
            millis = original.millis;
        }
    }

    /** Returns a game that plays on exactly as this one would. Neither affects the other. */
    public Game copy() {
        return new Game(rules, state.seed(), this);
    }

    /**
     * Returns a value that is equal for two positions of one game if the same turns would lead on to the same
     * positions. The number of steps and the time that have passed are no part of it.
     */
    public Object positionKey() {
        return state.positionKey();
    }

    @Override
    public Simulation simulate(SnakeView snake) {
        var copy = new Game(rules, ~state.seed(), this);
        int index = snake.index();
        for (Snake other : copy.living) {
            if (other.index() != index) {
                other.die(Hazard.OTHER_SNAKE, steps());
                copy.state.removeBody(other);
            }
        }
        copy.living = copy.livingSnakes();
        copy.goal = game -> game.snakes().get(index).alive() ? Verdict.PLAYING : Verdict.DEAD;
        return copy;
    }

    /** Presses a player's key, to which a twist may give another meaning. Returns whether a turn was queued. */
    public boolean steer(int snake, Direction key) {
        return turn(snake, twists.apply(key, (twist, turn) -> twist.translateKey(snakes.get(snake), turn)));
    }

    @Override
    public boolean turn(int snake, Direction heading) {
        Snake steered = state.snakes().get(snake);
        return status() == Status.PLAYING && steered.alive() && steered.queue(heading);
    }

    /** Returns whether a snake would crash if the next step were taken with the turns that are queued so far. */
    public boolean crashesInNextStep(int snake) {
        Move[] moves = nextMoves();
        return Stream.of(moves)
                .anyMatch(move -> move.snake().index() == snake
                        && collisions.hazard(move, moves).isPresent());
    }

    /** Asks each living snake's source for its turn, and takes one step. */
    public List<GameEvent> step(List<? extends TurnSource> sources) {
        for (int i = 0; i < sources.size() && status() == Status.PLAYING; i++) {
            Optional<Direction> turn = snakes.get(i).alive() ? sources.get(i).turn(this) : Optional.empty();
            if (turn.isPresent()) {
                turn(i, turn.get());
            }
        }
        return step();
    }

    @Override
    public List<GameEvent> step() {
        if (status() != Status.PLAYING) {
            return List.of();
        }
        millis += stepMillis();
        List<GameEvent> events = state.beginStep();
        Move[] moves = nextMoves();
        for (Move move : moves) {
            if (!move.isForced() && move.heading() != move.snake().heading()) {
                events.add(new GameEvent.Turned(move.snake().index(), move.heading()));
            }
        }
        resolveCrashes(moves);
        removeDeadSnakes();
        makeMoves(moves, events);
        state.supply().refill();
        verdict = goal.judge(this);
        if (status() == Status.PLAYING) {
            twists.forEach(Twist::afterStep);
            if (removeDeadSnakes()) {
                verdict = goal.judge(this);
            }
        }
        if (verdict.winner().isPresent()) {
            events.add(new GameEvent.Won(verdict.winner().getAsInt()));
        }
        return events;
    }

    private Move[] nextMoves() {
        var moves = new Move[living.length];
        for (int i = 0; i < moves.length; i++) {
            moves[i] = collisions.nextMove(living[i]);
        }
        return moves;
    }

    /**
     * Lets the twists prevent crashes, and kills the snakes that still crash. A snake that is saved stands still, which
     * can put it in the way of another, so the moves are judged again until no more are saved.
     */
    private void resolveCrashes(Move[] moves) {
        Map<Integer, Hazard> crashes = crashes(moves);
        while (!crashes.isEmpty() && preventCrashes(crashes, moves)) {
            crashes = crashes(moves);
        }
        for (Move move : moves) {
            move.snake().face(move);
        }
        crashes.forEach((place, hazard) -> state.kill(moves[place].snake(), hazard));
    }

    /** Returns the hazard of each fatal move, by the move's place in the array. */
    private Map<Integer, Hazard> crashes(Move[] moves) {
        Map<Integer, Hazard> crashes = Map.of();
        for (int i = 0; i < moves.length; i++) {
            Optional<Hazard> hazard = collisions.hazard(moves[i], moves);
            if (hazard.isPresent()) {
                crashes = new TreeMap<>(crashes);
                crashes.put(i, hazard.get());
            }
        }
        return crashes;
    }

    /** Turns each move that a twist saves into a wait, and returns whether there was any. */
    private boolean preventCrashes(Map<Integer, Hazard> crashes, Move[] moves) {
        boolean prevented = false;
        for (var crash : crashes.entrySet()) {
            Snake snake = moves[crash.getKey()].snake();
            Optional<Twist> rescuer =
                    twists.first(twist -> Optional.of(twist).filter(it -> it.preventsCrash(snake, crash.getValue())));
            if (rescuer.isPresent()) {
                moves[crash.getKey()] = Move.waiting(snake);
                snake.dropTurns();
                rescuer.get().onCrashPrevented(snake);
                prevented = true;
            }
        }
        return prevented;
    }

    /**
     * Takes the snakes that have just died out of the game, and returns whether there were any. If the deaths end the
     * game, the bodies stay, so that no apple appears under one.
     */
    private boolean removeDeadSnakes() {
        Snake[] before = living;
        for (Snake snake : before) {
            if (!snake.alive()) {
                living = livingSnakes();
                if (living.length > 1) {
                    state.removeBody(snake);
                }
            }
        }
        return living.length < before.length;
    }

    private Snake[] livingSnakes() {
        return state.snakes().stream().filter(Snake::alive).toArray(Snake[]::new);
    }

    /**
     * Makes the moves. The twists are told only once every snake has moved, so that what they do affects all snakes
     * alike.
     */
    private void makeMoves(Move[] moves, List<GameEvent> events) {
        List<Consumer<Twist>> pendingHooks = new ArrayList<>(0);
        for (Move move : moves) {
            if (move.kind() == Move.Kind.WAIT) {
                move.snake().stay();
            } else if (move.snake().alive()) {
                takeOrPushItem(move, pendingHooks);
                advance(move, events);
            }
        }
        for (int i = 0; i < pendingHooks.size(); i++) {
            twists.forEach(pendingHooks.get(i));
        }
    }

    private void takeOrPushItem(Move move, List<Consumer<Twist>> pendingHooks) {
        Item item = occupancy.itemAt(move.target());
        if (item == null || item.type().isWall()) {
            return;
        }
        Optional<Item> pushed = collisions.pushTarget(move).map(item::movedTo);
        if (pushed.isPresent()) {
            state.move(item.cell(), pushed.get());
            pendingHooks.add(twist -> twist.onItemPushed(pushed.get()));
        } else {
            occupancy.remove(item.cell());
            pendingHooks.add(twist -> twist.onItemTaken(move.snake(), item));
        }
    }

    private void advance(Move move, List<GameEvent> events) {
        Snake snake = move.snake();
        occupancy.addSegment(move.target());
        if (move.kind() == Move.Kind.SLIDE) {
            occupancy.removeSegment(snake.tail());
            snake.slideTo(move.target());
        } else {
            snake.growTo(move.target());
        }
        if (move.kind() == Move.Kind.EAT) {
            snake.eat(rules.apples().points());
            events.add(new GameEvent.AppleEaten(snake.index(), move.target()));
        }
    }

    @Override
    public Board board() {
        return state.board();
    }

    @Override
    public List<SnakeView> snakes() {
        return snakes;
    }

    @Override
    public List<Cell> apples() {
        return occupancy.apples();
    }

    @Override
    public List<Item> items() {
        return occupancy.items();
    }

    @Override
    public Optional<Item> itemAt(Cell cell) {
        return Optional.ofNullable(occupancy.itemAt(cell));
    }

    @Override
    public List<Item> ground() {
        return occupancy.ground();
    }

    @Override
    public Optional<Item> groundAt(Cell cell) {
        return Optional.ofNullable(occupancy.groundAt(cell));
    }

    @Override
    public List<Overlay> overlays() {
        return twists.overlays();
    }

    @Override
    public boolean hasBody(Cell cell) {
        return occupancy.segmentsAt(cell) > 0;
    }

    @Override
    public boolean hasWall(Cell cell) {
        return collisions.hasWall(cell);
    }

    @Override
    public Optional<Hazard> obstacleAt(SnakeView snake, Cell cell, Direction heading) {
        return collisions.obstacleAt(snake, cell, heading);
    }

    @Override
    public boolean isCrossable(Cell cell) {
        return twists.any(twist -> twist.isCrossable(cell));
    }

    @Override
    public boolean hasTwists() {
        return !twists.isEmpty();
    }

    @Override
    public boolean applesMayAppear() {
        return state.supply().missing() > 0;
    }

    @Override
    public boolean isUnwinnable() {
        return status() == Status.PLAYING && twists.any(Twist::isUnwinnable);
    }

    @Override
    public long itemChanges() {
        return occupancy.itemChanges();
    }

    @Override
    public int room() {
        return occupancy.room();
    }

    @Override
    public Status status() {
        return verdict.status();
    }

    @Override
    public OptionalInt winner() {
        return verdict.winner();
    }

    @Override
    public int steps() {
        return state.steps();
    }

    @Override
    public long millis() {
        return millis;
    }

    @Override
    public int stepMillis() {
        return twists.apply(rules.stepMillis(), Twist::stepMillis) * state.slowdown();
    }
}
