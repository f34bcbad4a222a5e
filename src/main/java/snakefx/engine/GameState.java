package snakefx.engine;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import snakefx.engine.grid.Board;
import snakefx.engine.grid.Cell;
import snakefx.engine.grid.CellSet;
import snakefx.engine.state.EventType;
import snakefx.engine.state.GameEvent;
import snakefx.engine.state.GameView;
import snakefx.engine.state.Hazard;
import snakefx.engine.state.Item;
import snakefx.engine.state.ItemType;
import snakefx.engine.state.Rng;
import snakefx.engine.state.Segment;
import snakefx.engine.state.SnakeView;
import snakefx.engine.state.Start;
import snakefx.engine.twist.Twist;
import snakefx.engine.twist.TwistContext;
import snakefx.engine.twist.Variable;

/** The mutable state of a game. A step or a twist may change it only through this class. */
final class GameState implements TwistContext {
    private final GameView game;
    private final Rules rules;
    private final long seed;
    private final List<Variable<Object>> variables = new ArrayList<>();
    private final List<Rng> generators = new ArrayList<>();
    private final List<Snake> snakes = new ArrayList<>();
    private final ActiveTwists twists;
    private final AppleSupply supply;
    private final Board board;
    private final Occupancy occupancy;
    private List<GameEvent> events = new ArrayList<>();
    private int slowdown = 1;
    private int steps;

    /**
     * Lays out the snakes of a new game, or copies {@code original}. A copy with another seed starts its random numbers
     * afresh.
     */
    GameState(GameView game, Rules rules, long seed, @Nullable GameState original) {
        this.game = game;
        this.rules = rules;
        this.seed = seed;
        twists = new ActiveTwists(rules.twists(), this);
        supply = new AppleSupply(rules.apples(), this, twists, seed);
        if (original == null) {
            board = rules.board().withEdges(twists.apply(rules.board().edges(), Twist::edges));
            var floor = new CellSet(board.size());
            List<Start> seats = twists.apply(rules.starts(), Twist::starts);
            seats.forEach(start -> addSnake(start, SnakeView.Role.SEAT, OptionalInt.empty()));
            Board withEdges = board;
            twists.forEach(twist -> twist.addedSnakes(withEdges, seats)
                    .forEach(added -> addSnake(added.start(), added.role(), added.owner())));
            snakes.forEach(snake -> addPieceOfFloor(snake.head(), floor));
            // An apple that no head can walk to lies beyond a pair of marks.
            rules.items().stream()
                    .filter(item -> item.is(ItemType.APPLE))
                    .forEach(apple -> addPieceOfFloor(apple.cell(), floor));
            occupancy = new Occupancy(board.size(), floor);
            snakes.forEach(snake -> snake.segments().forEach(segment -> occupancy.addSegment(segment.cell())));
        } else {
            board = original.board;
            occupancy = new Occupancy(original.occupancy);
            original.snakes.forEach(snake -> snakes.add(snake.copy()));
            slowdown = original.slowdown;
            steps = original.steps;
            for (int i = 0; i < variables.size(); i++) {
                variables.get(i).set(original.variables.get(i).get());
            }
            for (int i = 0; i < generators.size() && seed == original.seed; i++) {
                generators.get(i).setState(original.generators.get(i).state());
            }
        }
    }

    /** Places the level's items and the first apples. The twists may look at the game from here on. */
    void layItems() {
        rules.items().forEach(this::put);
        twists.forEach(Twist::setUp);
        rules.items().stream()
                .filter(item -> item.is(ItemType.APPLE))
                .forEach(apple -> twists.forEach(twist -> twist.onAppleLaid(apple)));
        supply.layFirst();
    }

    /** Counts a step, and returns the list that its events will go to. */
    List<GameEvent> beginStep() {
        steps++;
        slowdown = 1;
        events = new ArrayList<>();
        return events;
    }

    List<Object> positionKey() {
        return List.of(
                snakes.stream().map(Snake::positionKey).toList(),
                occupancy.items(),
                occupancy.ground(),
                variables.stream().map(Variable::get).toList(),
                generators.stream().map(Rng::state).toList());
    }

    /** Takes a snake's body off the board, so that it blocks nothing. */
    void removeBody(Snake snake) {
        if (snake.leaveBoard()) {
            snake.segments().forEach(segment -> occupancy.removeSegment(segment.cell()));
        }
    }

    Snake owner(SnakeView snake) {
        return snakes.get(snake.owner());
    }

    long seed() {
        return seed;
    }

    Board board() {
        return board;
    }

    Occupancy occupancy() {
        return occupancy;
    }

    List<Snake> snakes() {
        return snakes;
    }

    ActiveTwists twists() {
        return twists;
    }

    AppleSupply supply() {
        return supply;
    }

    int steps() {
        return steps;
    }

    int slowdown() {
        return slowdown;
    }

    @Override
    public GameView game() {
        return game;
    }

    @Override
    @SuppressWarnings("unchecked") // A copy has the same variables in the same order, so their types match.
    public <T> Variable<T> variable(T initial) {
        var variable = new Variable<>(initial);
        variables.add((Variable<Object>) variable);
        return variable;
    }

    @Override
    public Rng random(String purpose) {
        Rng rng = Rng.stream(seed, purpose, 0);
        generators.add(rng);
        return rng;
    }

    @Override
    public List<Item> levelItems() {
        return rules.items();
    }

    @Override
    public boolean isReserved(Cell cell) {
        return twists.any(twist -> twist.reserves(cell));
    }

    @Override
    public boolean isFree(Cell cell) {
        return occupancy.isFree(cell) && !isReserved(cell);
    }

    @Override
    public Optional<Cell> drawFree(Rng rng, Predicate<Cell> fits) {
        return occupancy.drawFree(rng, cell -> !isReserved(cell) && fits.test(cell));
    }

    @Override
    public Optional<Cell> drawFreeAmong(Rng rng, CellSet cells, Predicate<Cell> fits) {
        return occupancy.drawFreeAmong(rng, cells, cell -> !isReserved(cell) && fits.test(cell));
    }

    @Override
    public void put(Item item) {
        if (item.is(ItemType.APPLE) && !occupancy.has(ItemType.Contact.EAT, item.cell())) {
            events.add(new GameEvent.AppleAppeared(item.cell()));
        }
        occupancy.put(item);
    }

    @Override
    public void layApple(Cell cell) {
        var apple = new Item(ItemType.APPLE, cell);
        put(apple);
        twists.forEach(twist -> twist.onAppleLaid(apple));
    }

    @Override
    public void move(Cell from, Item moved) {
        occupancy.move(from, moved);
        events.add(new GameEvent.ItemMoved(from, moved.cell()));
    }

    @Override
    public void remove(Cell cell) {
        occupancy.remove(cell);
    }

    @Override
    public void removeGround(Cell cell) {
        occupancy.removeGround(cell);
    }

    @Override
    public void addPoints(SnakeView snake, int points) {
        snakes.get(snake.index()).addPoints(points);
    }

    @Override
    public void reverse(SnakeView snake) {
        snakes.get(snake.index()).reverse();
    }

    @Override
    public void shorten(SnakeView snake, int length) {
        while (snake.length() > Math.max(1, length)) {
            occupancy.removeSegment(snakes.get(snake.index()).dropTail());
        }
    }

    @Override
    public void kill(SnakeView snake, Hazard cause) {
        snakes.get(snake.index()).die(cause, steps);
        events.add(new GameEvent.Died(snake.index(), cause));
    }

    @Override
    public void revive(SnakeView snake, List<Segment> body) {
        removeBody(snakes.get(snake.index()));
        snakes.get(snake.index()).revive(body);
        body.forEach(segment -> occupancy.addSegment(segment.cell()));
    }

    @Override
    public void slowNextStep(int factor) {
        slowdown = Math.max(slowdown, factor);
    }

    @Override
    public void emit(EventType type, Cell cell) {
        events.add(new GameEvent.TwistEvent(type, cell));
    }

    @Override
    public void moveDeadSnake(SnakeView snake, List<Segment> body) {
        removeBody(snakes.get(snake.index()));
        snakes.get(snake.index()).lay(body);
    }

    @Override
    public int missingApples() {
        return supply.missing();
    }

    private void addSnake(Start start, SnakeView.Role role, OptionalInt owner) {
        int index = snakes.size();
        snakes.add(new Snake(
                index, role, owner.orElse(index), start.lay(rules.board().size(), Rng.stream(seed, "start", index))));
    }

    private void addPieceOfFloor(Cell cell, CellSet floor) {
        if (!floor.contains(cell)) {
            floor.addAll(board.reachableFrom(cell));
        }
    }
}
