package snakefx.engine;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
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
import snakefx.engine.twist.TwistType;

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
    private final Movement movement;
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
        movement = new Movement(state, collisions, rules.apples().points());
        snakes = List.copyOf(state.snakes());
        goal = original == null ? rules.goal() : original.goal;
        living = livingSnakes();
        if (original != null) {
            verdict = original.verdict;
            millis = original.millis;
        }
    }

    /** Returns a game that plays on exactly as this one would. Neither affects the other. */
    @Override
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
            if (other.owner() != index && other.role() != SnakeView.Role.ENEMY) {
                other.die(Hazard.OTHER_SNAKE, steps());
                copy.state.removeBody(other);
            }
        }
        copy.living = copy.livingSnakes();
        if (rules.starts().size() > 1) {
            copy.goal = game -> game.snakes().get(index).alive() ? Verdict.PLAYING : Verdict.DEAD;
        }
        return copy;
    }

    /** Presses a player's key, to which a twist may give another meaning. Returns whether a turn was queued. */
    public boolean steer(int snake, Direction key) {
        return turn(snake, headingFor(snake, key));
    }

    @Override
    public boolean turn(int snake, Direction heading) {
        Snake steered = state.snakes().get(snake);
        return status() == Status.PLAYING && steered.alive() && steered.queue(heading);
    }

    /** Returns the key that turns a snake to a heading, which is another one while a twist changes the keys. */
    public Direction keyFor(int snake, Direction heading) {
        return Direction.ALL.stream()
                .filter(key -> headingFor(snake, key) == heading)
                .findFirst()
                .orElse(heading);
    }

    /** Returns the turns that a snake has queued and not yet taken. */
    public List<Direction> queuedTurns(int snake) {
        return state.snakes().get(snake).queuedTurns();
    }

    /** Returns whether a snake would crash if the next step were taken with the turns that are queued so far. */
    public boolean crashesInNextStep(int snake) {
        Move[] moves = nextMoves();
        return Stream.of(moves)
                .anyMatch(move -> move.snake().owner() == snake
                        && collisions.hazard(move, moves).isPresent());
    }

    /** Returns whether a twist chooses a snake's next heading, so that a turn would have to wait. */
    public boolean isHeadingForced(int snake) {
        return twists.of(snakes.get(snake))
                .first(twist -> twist.forcedHeading(snakes.get(snake)))
                .isPresent();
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
        movement.resolveCrashes(moves);
        removeDeadSnakes();
        movement.makeMoves(moves, events);
        state.supply().refill();
        judge();
        if (status() == Status.PLAYING) {
            twists.forEach(Twist::afterStep);
            if (removeDeadSnakes()) {
                judge();
            }
            if (living.length < snakes.size()) {
                // A twist may have brought a snake back.
                living = livingSnakes();
            }
        }
        if (verdict.winner().isPresent()) {
            events.add(new GameEvent.Won(verdict.winner().getAsInt()));
        }
        return events;
    }

    private Direction headingFor(int snake, Direction key) {
        return twists.of(snakes.get(snake)).apply(key, (twist, turn) -> twist.translateKey(snakes.get(snake), turn));
    }

    private void judge() {
        boolean hasDead = living.length < snakes.size();
        verdict = twists.apply(goal.judge(this), Twist::verdict);
        if (status() == Status.PLAYING && millis >= timeLimitMillis().orElse(Long.MAX_VALUE)) {
            verdict = goal.whenTimeIsUp(this);
        }
        if (status() == Status.PLAYING && hasDead) {
            state.snakes().stream().filter(snake -> !snake.alive()).forEach(state::removeBody);
        }
    }

    private Move[] nextMoves() {
        var moves = new Move[living.length];
        for (int i = 0; i < moves.length; i++) {
            moves[i] = collisions.nextMove(living[i]);
        }
        return moves;
    }

    /**
     * Takes the snakes that have just died out of the game, and returns whether there were any. If the deaths may end
     * the game, the bodies stay until it is judged, so that no apple appears under one.
     */
    private boolean removeDeadSnakes() {
        boolean anyDied = false;
        for (Snake snake : living) {
            if (!snake.alive()) {
                anyDied = true;
                living = livingSnakes();
                if (living.length > 1) {
                    state.removeBody(snake);
                }
            }
        }
        return anyDied;
    }

    private Snake[] livingSnakes() {
        return state.snakes().stream().filter(Snake::alive).toArray(Snake[]::new);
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
    public boolean needsLookahead() {
        return rules.has(TwistType.Trait.NEEDS_LOOKAHEAD);
    }

    @Override
    public Goal goal() {
        return goal;
    }

    @Override
    public OptionalLong timeLimitMillis() {
        return twists.first(Twist::timeLimitMillis).map(OptionalLong::of).orElse(OptionalLong.empty());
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
        return twists.apply(occupancy.room(), Twist::room);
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
