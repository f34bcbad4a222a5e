package snakefx.engine;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** A game: a pure function of its rules, its seed and the turns taken. */
public final class Game implements GameView {
    private final Rules rules;
    private final List<Snake> snakes = new ArrayList<>();
    /** For each snake, the length at which it fills all that it can reach. */
    private final int[] room;

    private final Field field;
    private final AppleSupply supply;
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
        List<Move> moves = nextMoves();
        return moves.stream()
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
        List<Move> survivors = turnAndCollide(nextMoves(), events);
        advance(survivors, events);
        supply.refill().forEach(cell -> events.add(new GameEvent.AppleAppeared(cell)));
        judge(survivors, events);
        return events;
    }

    private List<Move> nextMoves() {
        var moves = new ArrayList<Move>(snakes.size());
        for (Snake snake : snakes) {
            if (snake.alive()) {
                moves.add(Move.of(snake, board(), field));
            }
        }
        return moves;
    }

    private List<Move> turnAndCollide(List<Move> moves, List<GameEvent> events) {
        var survivors = new ArrayList<Move>(moves.size());
        for (Move move : moves) {
            Snake snake = move.snake();
            if (snake.turn()) {
                events.add(new GameEvent.Turned(snakes.indexOf(snake), snake.heading()));
            }
            Optional<Hazard> hazard = move.hazard(moves, board(), field);
            if (hazard.isPresent()) {
                snake.die(hazard.get());
                events.add(new GameEvent.Died(snakes.indexOf(snake), hazard.get()));
            } else {
                survivors.add(move);
            }
        }
        // Only now, as the dead still blocked the moves that were judged after theirs. With no survivor the board
        // stays as it is, so that no apple appears under the last body.
        for (Move move : moves) {
            if (!move.snake().alive() && !survivors.isEmpty()) {
                move.snake().segments().forEach(segment -> field.uncover(segment.cell()));
            }
        }
        return survivors;
    }

    private void advance(List<Move> moves, List<GameEvent> events) {
        // Every tail leaves before any head arrives, since a head may follow a tail.
        for (Move move : moves) {
            if (!move.eats()) {
                field.uncover(move.snake().tail());
            }
        }
        for (Move move : moves) {
            Cell target = move.target().orElseThrow();
            field.cover(target, move.snake());
            if (move.eats()) {
                move.snake().eatAt(target, rules.apples().points());
                events.add(new GameEvent.AppleEaten(snakes.indexOf(move.snake()), target));
            } else {
                move.snake().moveTo(target);
            }
        }
    }

    private void judge(List<Move> survivors, List<GameEvent> events) {
        if (survivors.isEmpty()) {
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
