package snakefx.engine;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;
import snakefx.engine.grid.Board;
import snakefx.engine.grid.Cell;
import snakefx.engine.grid.Direction;
import snakefx.engine.grid.Size;
import snakefx.engine.state.GameEvent;
import snakefx.engine.state.GameView;
import snakefx.engine.state.Hazard;
import snakefx.engine.state.Item;
import snakefx.engine.state.Overlay;
import snakefx.engine.state.Rng;
import snakefx.engine.state.SnakeView;
import snakefx.engine.state.Start;
import snakefx.engine.state.Status;

/** A game: a pure function of its rules, its seed and the turns taken. */
public final class Game implements GameView {
    private final Rules rules;
    private final List<Snake> snakes = new ArrayList<>();
    private final List<SnakeView> snakesView = Collections.unmodifiableList(snakes);
    private final Occupancy field;
    private final TwistContext context;
    private final Twist twists;
    private final Board board;
    private final AppleSupply supply;

    /** An array, as are a step's moves: seeking in a replay takes a great many steps at once. */
    private Snake[] living;

    private Verdict verdict = Verdict.OPEN;
    private int steps;
    private long millis;

    public Game(Rules rules, long seed) {
        this.rules = rules;
        Size size = rules.board().size();
        field = new Occupancy(size);
        context = new TwistContext(this, seed, field, snakes);
        twists = new CompositeTwist(rules.twists(), context);
        board = new Board(
                size, twists.edges(rules.board().edges()), rules.board().walls());
        for (Start start : rules.starts()) {
            var snake = new Snake(start.lay(size, Rng.stream(seed, "start", snakes.size())));
            field.addFloor(board.reachableFrom(snake.head()));
            snakes.add(snake);
        }
        living = snakes.toArray(Snake[]::new);
        snakes.forEach(snake -> snake.segments().forEach(segment -> field.cover(segment.cell())));
        supply = new AppleSupply(rules.apples(), context, twists, seed);
        supply.layFirst();
        twists.afterStep();
    }

    /** Presses a player's key, which a twist may give another meaning. Tells whether a turn was queued. */
    public boolean steer(int snake, Direction key) {
        return turn(snake, twists.key(snake, key));
    }

    /** Queues this very turn, as a {@link TurnSource} gives it, and tells whether the snake can take it. */
    public boolean turn(int snake, Direction way) {
        Snake steered = snakes.get(snake);
        return status() == Status.PLAYING && steered.alive() && steered.steer(way);
    }

    /** Whether a snake would die if the next step were taken with the turns queued so far. */
    public boolean nextStepKills(int snake) {
        Move[] moves = nextMoves();
        return Stream.of(moves)
                .filter(move -> move.snake() == snakes.get(snake))
                .anyMatch(move -> move.hazard(moves, board, field, twists).isPresent());
    }

    /** Takes one step, and returns what happened in it. A game that is over stays as it is. */
    public List<GameEvent> step() {
        if (status() != Status.PLAYING) {
            return List.of();
        }
        steps++;
        millis += stepMillis();
        List<GameEvent> events = context.beginStep();
        advance(turnAndCollide(nextMoves()));
        supply.refill();
        verdict = snakes.size() == 1 ? Verdict.alone(player(), room(), rules.goal()) : Verdict.round(this);
        if (status() == Status.PLAYING) {
            twists.afterStep();
        }
        verdict.winner().ifPresent(snake -> events.add(new GameEvent.Won(snake)));
        return events;
    }

    private Move[] nextMoves() {
        var moves = new Move[living.length];
        for (int i = 0; i < moves.length; i++) {
            moves[i] = Move.of(living[i], board, field, twists);
        }
        return moves;
    }

    /** Returns the moves of the snakes that survive. */
    private Move[] turnAndCollide(Move[] moves) {
        boolean deaths = false;
        for (Move move : moves) {
            Snake snake = move.snake();
            if (snake.turn(move.heading())) {
                context.emit(new GameEvent.Turned(snakes.indexOf(snake), snake.heading()));
            }
            Optional<Hazard> hazard = move.hazard(moves, board, field, twists);
            if (hazard.isPresent()) {
                snake.die(hazard.get(), steps);
                context.emit(new GameEvent.Died(snakes.indexOf(snake), hazard.get()));
                deaths = true;
            }
        }
        return deaths ? clearTheDead(moves) : moves;
    }

    /** Where the deaths end the game the board stays as it is, so that no apple appears under a body. */
    private Move[] clearTheDead(Move[] moves) {
        living = Stream.of(living).filter(Snake::alive).toArray(Snake[]::new);
        for (Move move : moves) {
            if (!move.snake().alive() && living.length > 1) {
                move.snake().segments().forEach(segment -> field.uncover(segment.cell()));
            }
        }
        return Stream.of(moves).filter(move -> move.snake().alive()).toArray(Move[]::new);
    }

    private void advance(Move[] moves) {
        List<Runnable> news = new ArrayList<>(0);
        for (Move move : moves) {
            Snake snake = move.snake();
            if (move.waits()) {
                snake.stay();
                continue;
            }
            Item thing = field.itemAt(move.target());
            field.cover(move.target());
            if (move.eats()) {
                snake.eatAt(move.target(), rules.apples().points());
                context.emit(new GameEvent.AppleEaten(snakes.indexOf(snake), move.target()));
            } else {
                field.uncover(snake.tail());
                snake.moveTo(move.target());
            }
            if (thing != null && !thing.kind().blocks()) {
                field.remove(move.target());
                news.add(() -> twists.onItemTaken(snakes.indexOf(snake), thing));
            }
        }
        // Twists hear of it once all have moved, or what they did would fall between one snake and the next.
        news.forEach(Runnable::run);
    }

    @Override
    public Board board() {
        return board;
    }

    @Override
    public List<SnakeView> snakes() {
        return snakesView;
    }

    @Override
    public List<Cell> apples() {
        return field.apples();
    }

    @Override
    public List<Item> items() {
        return field.items();
    }

    @Override
    public Optional<Item> itemAt(Cell cell) {
        return Optional.ofNullable(field.itemAt(cell));
    }

    @Override
    public List<Overlay> overlays() {
        return twists.overlays().toList();
    }

    @Override
    public boolean hasBody(Cell cell) {
        return field.segmentsAt(cell) > 0;
    }

    @Override
    public boolean hasWall(Cell cell) {
        return board.walls().contains(cell) || (field.hasWall(cell) && !hasBody(cell));
    }

    @Override
    public boolean crossable(Cell cell) {
        return twists.crossable(cell);
    }

    @Override
    public Cell exit(Cell entered) {
        return twists.exit(entered);
    }

    @Override
    public boolean plain() {
        return rules.twists().isEmpty();
    }

    @Override
    public boolean applesMayAppear() {
        return supply.missing() > 0;
    }

    @Override
    public long changes() {
        return field.changes();
    }

    @Override
    public int room() {
        return field.room();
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
        return steps;
    }

    @Override
    public long millis() {
        return millis;
    }

    @Override
    public int stepMillis() {
        return twists.stepMillis(rules.stepMillis()) * context.lingering();
    }
}
