package snakefx.engine;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import snakefx.engine.grid.Board;
import snakefx.engine.grid.Cell;
import snakefx.engine.grid.CellSet;
import snakefx.engine.grid.DashKey;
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
import snakefx.engine.twist.TwistType;
import snakefx.engine.twist.Variable;

/** The mutable state of a game. A step or a twist may change it only through this class. */
final class GameState implements TwistContext {
    private final GameView game;
    private final Rules rules;
    private final long seed;
    private final List<Variable<Object>> variables = new ArrayList<>();
    private final List<Rng> generators = new ArrayList<>();

    private final BitSet secondMovers = new BitSet(0);

    private final ActiveTwists twists;
    private final Meals meals;
    private final Optional<Beats> beats;
    private final AppleSupply supply;
    private final Board board;
    private final Occupancy occupancy;
    private final Roster roster;
    private final EventLog log;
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
        log = new EventLog(original == null ? Map.of() : original.log.counts());
        meals = new Meals(this, rules.apples().points());
        twists = new ActiveTwists(rules.twists(), this);
        supply = new AppleSupply(rules.apples(), this, twists, seed);
        beats = twists.first(Twist::mechanics).map(mechanics -> new Beats(this, mechanics));
        if (original == null) {
            board = rules.board()
                    .withEdges(twists.apply(rules.board().edges(), Twist::edges))
                    .seenFromTheSide(rules.has(TwistType.Trait.SIDE_VIEW));
            var opening = new Opening(rules, twists, board, seed);
            List<Snake> snakes = opening.snakes();
            occupancy = new Occupancy(board.size(), opening.floorAround(snakes));
            roster = new Roster(snakes, occupancy);
        } else {
            board = original.board;
            occupancy = new Occupancy(original.occupancy);
            roster = new Roster(original.roster, occupancy);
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
        secondMovers.clear();
        List<GameEvent> events = log.beginStep();
        for (Snake snake : roster.living()) {
            snake.stay();
            if (snake.takeDashKey()) {
                report(new GameEvent.DashKeyChanged(snake.index(), DashKey.of(snake.holdsDashKey())));
            }
        }
        return events;
    }

    List<Object> positionKey() {
        return List.of(
                roster.all().stream().map(Snake::positionKey).toList(),
                occupancy.items(),
                occupancy.ground(),
                variables.stream().map(Variable::get).toList(),
                generators.stream().map(Rng::state).toList());
    }

    void report(GameEvent event) {
        log.add(event);
    }

    void tellEvents() {
        log.tell(twists);
    }

    /** Lets the twists save a snake from its death, and returns whether one did. */
    boolean rescue(SnakeView snake, BiPredicate<Twist, SnakeView> saves) {
        if (isShielded(snake)) {
            return true;
        }
        Optional<Twist> rescuer =
                twists.of(snake).first(twist -> Optional.of(twist).filter(it -> saves.test(it, snake)));
        rescuer.ifPresent(twist -> twist.onRescued(snake));
        return rescuer.isPresent();
    }

    void die(Snake snake, Hazard cause) {
        roster.kill(snake, cause, steps);
        report(new GameEvent.Died(snake.index(), cause));
    }

    /** Takes the bodies of the dead off the board, and tells the twists. */
    void removeFallen() {
        if (roster.hasFallen()) {
            roster.removeFallen().forEach(snake -> twists.of(snake).forEach(twist -> twist.onDeath(snake)));
        }
    }

    boolean hasSecondMovers() {
        return !secondMovers.isEmpty();
    }

    List<Snake> secondMovers() {
        return roster.living().stream()
                .filter(snake -> secondMovers.get(snake.index()))
                .toList();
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

    Roster roster() {
        return roster;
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

    Meals meals() {
        return meals;
    }

    /** Returns what moves the snakes if a twist has mechanics of its own. */
    Optional<Beats> beats() {
        return beats;
    }

    Map<String, Integer> eventCounts() {
        return log.counts();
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
    public List<Start> levelStarts() {
        return rules.starts();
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
        boolean hadApple = game.has(ItemType.APPLE, item.cell());
        if (item.is(ItemType.APPLE) && !occupancy.has(ItemType.Contact.EAT, item.cell())) {
            report(new GameEvent.AppleAppeared(item.cell()));
        }
        occupancy.put(item);
        if (hadApple && !game.has(ItemType.APPLE, item.cell())) {
            supply.replaceLost();
        }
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
        showMove(from, moved.cell());
    }

    @Override
    public void showMove(Cell from, Cell to) {
        report(new GameEvent.ItemMoved(from, to));
    }

    @Override
    public void remove(Cell cell) {
        boolean hadApple = game.has(ItemType.APPLE, cell);
        discard(cell);
        if (hadApple) {
            supply.replaceLost();
        }
    }

    @Override
    public void discard(Cell cell) {
        occupancy.remove(cell);
    }

    @Override
    public void removeGround(Cell cell) {
        occupancy.removeGround(cell);
    }

    @Override
    public void addPoints(SnakeView snake, int points) {
        roster.get(snake).addPoints(points);
    }

    @Override
    public void reverse(SnakeView snake) {
        roster.get(snake).reverse();
    }

    @Override
    public void shorten(SnakeView snake, int length) {
        while (snake.length() > Math.max(1, length)) {
            occupancy.removeSegment(roster.get(snake).dropTail());
        }
    }

    @Override
    public void cut(SnakeView snake, int length) {
        List<Cell> lost =
                snake.segments().stream().skip(length).map(Segment::cell).toList();
        shorten(snake, length);
        twists.of(snake).forEach(twist -> twist.onCut(snake, lost));
    }

    @Override
    public boolean enclose(SnakeView snake, List<Cell> cells) {
        return twists.of(snake).apply(false, (twist, caught) -> twist.onEnclosed(snake, cells) || caught);
    }

    @Override
    public void kill(SnakeView snake, Hazard cause) {
        if (!rescue(snake, Twist::preventsDeath)) {
            die(roster.get(snake), cause);
        }
    }

    @Override
    public boolean isShielded(SnakeView snake) {
        return twists.of(snake).any(twist -> twist.shields(snake));
    }

    @Override
    public void feed(SnakeView snake, Item item, int factor) {
        meals.feed(roster.get(snake), item, factor, false);
    }

    @Override
    public void bite(SnakeView snake, Item item) {
        meals.feed(roster.get(snake), item, 1, true);
    }

    @Override
    public void grow(SnakeView snake, int cells) {
        roster.get(snake).owe(cells);
    }

    @Override
    public void moveAgain(SnakeView snake) {
        secondMovers.set(snake.index());
    }

    @Override
    public void revive(SnakeView snake, List<Segment> body) {
        roster.revive(roster.get(snake), body);
        Opening.growToStartLength(roster.get(snake), twists);
    }

    @Override
    public void slowNextStep(int factor) {
        slowdown = Math.max(slowdown, factor);
    }

    @Override
    public void emit(EventType type, Cell cell) {

        report(new GameEvent.TwistEvent(type, cell));
    }

    @Override
    public void moveDeadSnake(SnakeView snake, List<Segment> body) {
        roster.moveDead(roster.get(snake), body);
    }

    @Override
    public int missingApples() {
        return supply.missing();
    }
}
