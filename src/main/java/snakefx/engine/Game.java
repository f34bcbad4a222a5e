package snakefx.engine;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A game: a pure function of its rules, its seed and the turns taken. */
public final class Game implements GameView {
    private final Rules rules;
    private final List<Snake> snakes = new ArrayList<>();
    /** For each snake, the length at which it fills all that it can reach. */
    private final int[] room;

    private final Field field;
    private final AppleSupply supply;
    /** An array, as are a step's moves: seeking in a replay takes a great many steps at once. */
    private Snake[] living;

    private Status status = Status.PLAYING;
    private int steps;
    private long millis;

    public Game(Rules rules, long seed) {
        this.rules = rules;
        Size size = rules.board().size();
        var floor = new CellSet(size);
        room = new int[rules.starts().size()];
        for (int i = 0; i < room.length; i++) {
            var snake = new Snake(rules.starts().get(i).lay(size, Rng.stream(seed, "start", i)));
            CellSet reachable = rules.board().reachableFrom(snake.head());
            room[i] = reachable.size();
            floor.addAll(reachable);
            snakes.add(snake);
        }
        living = snakes.toArray(Snake[]::new);
        field = new Field(size, floor);
        snakes.forEach(snake -> snake.segments().forEach(segment -> field.cover(segment.cell(), snake)));
        supply = new AppleSupply(rules.apples(), field, seed);
        supply.layFirst();
    }

    /** Presses a key for a snake, and tells whether it was queued as a turn. */
    public boolean steer(int snake, Direction key) {
        Snake steered = snakes.get(snake);
        return status == Status.PLAYING && steered.alive() && steered.steer(key);
    }

    /** Whether a snake would die if the next step were taken with the turns queued so far. */
    public boolean nextStepKills() {
        Move[] moves = nextMoves();
        return Stream.of(moves)
                .anyMatch(move -> move.hazard(moves, board(), field).isPresent());
    }

    /** Takes one step, and returns what happened in it. A game that is over stays as it is. */
    public List<GameEvent> step() {
        if (status != Status.PLAYING) {
            return List.of();
        }
        steps++;
        millis += stepMillis();
        var events = new ArrayList<GameEvent>();
        Move[] survivors = turnAndCollide(nextMoves(), events);
        advance(survivors, events);
        supply.refill(events);
        judge(survivors, events);
        return events;
    }

    private Move[] nextMoves() {
        var moves = new Move[living.length];
        for (int i = 0; i < moves.length; i++) {
            moves[i] = Move.of(living[i], board(), field);
        }
        return moves;
    }

    /** Returns the moves of the snakes that survive. */
    private Move[] turnAndCollide(Move[] moves, List<GameEvent> events) {
        boolean deaths = false;
        for (Move move : moves) {
            Snake snake = move.snake();
            if (snake.turn()) {
                events.add(new GameEvent.Turned(snakes.indexOf(snake), snake.heading()));
            }
            Optional<Hazard> hazard = move.hazard(moves, board(), field);
            if (hazard.isPresent()) {
                snake.die(hazard.get());
                events.add(new GameEvent.Died(snakes.indexOf(snake), hazard.get()));
                deaths = true;
            }
        }
        return deaths ? clearTheDead(moves) : moves;
    }

    /** With no survivor the board stays as it is, so that no apple appears under the last body. */
    private Move[] clearTheDead(Move[] moves) {
        living = Stream.of(living).filter(Snake::alive).toArray(Snake[]::new);
        for (Move move : moves) {
            if (!move.snake().alive() && living.length > 0) {
                move.snake().segments().forEach(segment -> field.uncover(segment.cell()));
            }
        }
        return Stream.of(moves).filter(move -> move.snake().alive()).toArray(Move[]::new);
    }

    private void advance(Move[] moves, List<GameEvent> events) {
        // Every tail leaves before any head arrives, since a head may follow a tail.
        for (Move move : moves) {
            if (!move.eats()) {
                field.uncover(move.snake().tail());
            }
        }
        for (Move move : moves) {
            Cell target = move.target();
            field.cover(target, move.snake());
            if (move.eats()) {
                move.snake().eatAt(target, rules.apples().points());
                events.add(new GameEvent.AppleEaten(snakes.indexOf(move.snake()), target));
            } else {
                move.snake().moveTo(target);
            }
        }
    }

    private void judge(Move[] survivors, List<GameEvent> events) {
        if (survivors.length == 0) {
            status = Status.DEAD;
        }
        for (Move move : survivors) {
            Snake snake = move.snake();
            int index = snakes.indexOf(snake);
            if (snake.length() >= room[index]
                    || snake.applesEaten() >= rules.goal().orElse(Integer.MAX_VALUE)) {
                status = Status.WON;
                events.add(new GameEvent.Won(index));
            }
        }
    }

    @Override
    public Board board() {
        return rules.board();
    }

    @Override
    public List<SnakeView> snakes() {
        return Collections.unmodifiableList(snakes);
    }

    @Override
    public List<Cell> apples() {
        return field.apples();
    }

    @Override
    public Status status() {
        return status;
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
        return rules.stepMillis();
    }
}
