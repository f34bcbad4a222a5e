package snakefx.engine;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import snakefx.engine.grid.Board;
import snakefx.engine.grid.Cell;
import snakefx.engine.grid.DashKey;
import snakefx.engine.grid.Direction;
import snakefx.engine.grid.Input;
import snakefx.engine.state.GameEvent;
import snakefx.engine.state.Goal;
import snakefx.engine.state.Habit;
import snakefx.engine.state.Hazard;
import snakefx.engine.state.Item;
import snakefx.engine.state.Overlay;
import snakefx.engine.state.Position;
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

    public Game(Rules rules, long seed) {
        this(rules, seed, null);
        state.layItems();
        twists.forEach(Twist::afterStep);
        state.tellEvents();
        state.beats().ifPresent(this::settle);
        state.roster().living().forEach(Snake::stay);
    }

    private Game(Rules rules, long seed, @Nullable Game original) {
        this.rules = rules;
        state = new GameState(this, rules, seed, original == null ? null : original.state);
        twists = state.twists();
        occupancy = state.occupancy();
        collisions = new Collisions(state.board(), occupancy, twists);
        movement = new Movement(state, collisions);
        snakes = List.copyOf(state.roster().all());
        goal = original == null ? rules.goal() : original.goal;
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
        copy.state.roster().removeOtherSeats(index, steps());
        copy.turn(index, DashKey.RELEASED);
        if (rules.starts().size() > 1) {
            copy.goal = game -> game.snakes().get(index).alive() ? Verdict.PLAYING : Verdict.DEAD;
        }
        return copy;
    }

    /** Presses a player's key, to which a twist may give another meaning. Returns whether it was accepted. */
    public boolean steer(int snake, Input key) {
        return turn(snake, key instanceof Direction way ? headingFor(snake, way) : key);
    }

    @Override
    public boolean turn(int snake, Input input) {
        if (state.beats().isPresent()) {
            return isPlaying() && state.beats().get().queue(input);
        }
        Snake steered = state.roster().all().get(snake);
        boolean isRead = input instanceof Direction || (input instanceof DashKey && usesDashKey());
        return isPlaying() && steered.alive() && isRead && steered.queue(input);
    }

    /** Returns the key that gives a snake an input, which is another one while a twist changes the keys. */
    public Input keyFor(int snake, Input input) {
        return Direction.ALL.stream()
                .filter(key -> headingFor(snake, key) == input)
                .<Input>map(key -> key)
                .findFirst()
                .orElse(input);
    }

    /** Returns the inputs that a snake has queued and not yet taken. */
    public List<Input> queued(int snake) {
        return state.roster().all().get(snake).queued();
    }

    /** Returns whether a snake would crash if the next step were taken with the turns that are queued so far. */
    public boolean crashesInNextStep(int snake) {
        Move[] moves = movement.aim(state.roster().living());
        return Stream.of(moves)
                .anyMatch(move -> move.snake().owner() == snake
                        && !state.isShielded(move.snake())
                        && collisions.hazard(move, moves).isPresent());
    }

    @Override
    public boolean isHeadingForced(SnakeView snake) {
        return collisions.forcedHeading(snake).isPresent();
    }

    /** Asks each living snake's source for its inputs, and takes one step. */
    public List<GameEvent> step(List<? extends TurnSource> sources) {
        for (int i = 0; i < sources.size() && isPlaying(); i++) {
            List<? extends Input> inputs =
                    snakes.get(i).alive() ? sources.get(i).inputs(this) : List.of();
            for (Input input : inputs) {
                turn(i, input);
            }
        }
        return step();
    }

    @Override
    public List<GameEvent> step() {
        List<GameEvent> events = beat();
        state.beats().ifPresent(this::settle);
        return events;
    }

    /** Takes a step, but leaves what then falls to further calls, so that each part of a puzzle's move can be shown. */
    public List<GameEvent> beat() {
        if (!isPlaying()) {
            return List.of();
        }
        millis += clockMillis();
        List<GameEvent> events = state.beginStep();
        if (state.beats().isPresent()) {
            state.beats().get().next();
            judge();
        } else {
            move(state.roster().living());
        }
        if (isPlaying() && state.hasSecondMovers()) {
            move(state.secondMovers());
        }
        if (isPlaying()) {
            act();
        }
        return events;
    }

    /** Returns whether a puzzle's move goes on without a key, because the snake slides or something falls. */
    public boolean isUnderWay() {
        return isPlaying()
                && state.beats().map(beats -> !beats.mechanics().isAtRest()).orElseGet(() -> isHeadingForced(player()));
    }

    /** Returns the position of a puzzle, for a solver. The game must stay as it is. */
    public Position position() {
        return state.beats()
                .filter(any -> isPlaying())
                .map(beats -> beats.mechanics().position())
                .orElseGet(() -> new GamePosition(this));
    }

    boolean hasMechanics() {
        return state.beats().isPresent();
    }

    private void settle(Beats beats) {
        while (isUnderWay()) {
            beats.next();
            judge();
            act();
        }
    }

    /** Moves some snakes by one cell, all at once. */
    private void move(List<Snake> movers) {
        Move[] moves = movement.aim(movers);
        movement.collide(moves);
        List<Movement.Meeting> meetings = movement.advance(moves);
        movement.eat(meetings);
        movement.settle(moves);
        state.tellEvents();
        state.supply().refill();
        judge();
    }

    /** Lets the twists act. Of what they do, only a death can end the game before the next move. */
    private void act() {
        twists.forEach(Twist::afterStep);
        state.tellEvents();
        if (state.roster().hasFallen()) {
            judge();
        }
    }

    private void judge() {
        verdict = twists.apply(goal.judge(this), Twist::verdict);
        if (isPlaying() && millis >= timeLimitMillis().orElse(Long.MAX_VALUE)) {
            verdict = goal.whenTimeIsUp(this);
        }
        if (isPlaying()) {
            state.removeFallen();
        }
        verdict.winner().ifPresent(winner -> state.report(new GameEvent.Won(winner)));
    }

    private Direction headingFor(int snake, Direction key) {
        return twists.of(snakes.get(snake)).apply(key, (twist, turn) -> twist.translateKey(snakes.get(snake), turn));
    }

    private boolean isPlaying() {
        return status() == Status.PLAYING;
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
    public SnakeView chosen() {
        return state.beats().<SnakeView>map(Beats::chosen).orElse(player());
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
    public <T> List<T> twists(Class<T> kind) {
        return twists.ofKind(kind);
    }

    @Override
    public boolean needsLookahead() {
        return rules.has(TwistType.Trait.NEEDS_LOOKAHEAD);
    }

    @Override
    public boolean usesDashKey() {
        return rules.has(TwistType.Trait.USES_DASH_KEY);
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
        return isPlaying() && twists.any(Twist::isUnwinnable);
    }

    @Override
    public long itemChanges() {
        return occupancy.itemChanges();
    }

    @Override
    public Map<String, Integer> catches() {
        return state.meals().catches();
    }

    @Override
    public Map<String, Integer> eventCounts() {
        return state.eventCounts();
    }

    @Override
    public List<Habit> habits() {
        return twists(Twist.class).stream()
                .flatMap(twist -> twist.habit().stream())
                .toList();
    }

    @Override
    public int room() {
        return twists.apply(occupancy.floorCells(), Twist::room);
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
        return twists.apply(clockMillis(), Twist::pace);
    }

    private int clockMillis() {
        return twists.apply(rules.stepMillis(), Twist::stepMillis) * state.slowdown();
    }
}
