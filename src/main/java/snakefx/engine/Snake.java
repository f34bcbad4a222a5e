package snakefx.engine;

import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A body, its queue of turns and its tally. {@link Game} decides what happens to it. */
final class Snake implements SnakeView {
    private static final int QUEUE_LIMIT = 3;

    private final Deque<Segment> body;
    private final Deque<Direction> turns = new ArrayDeque<>();
    private Direction heading;
    private @Nullable Segment vacated;
    private @Nullable Hazard killedBy;
    private int score;
    private int applesEaten;

    Snake(List<Segment> start) {
        body = new ArrayDeque<>(start);
        heading = body.getFirst().entered();
    }

    /** Compares with the last queued turn, not the heading, so that no run of keys can put the head into the neck. */
    boolean steer(Direction key) {
        Direction last = turns.isEmpty() ? heading : turns.getLast();
        return turns.size() < QUEUE_LIMIT && key != last && key != last.opposite() && turns.add(key);
    }

    /** Takes one turn from the queue, and tells whether there was one. */
    boolean turn() {
        heading = nextHeading();
        return turns.poll() != null;
    }

    void moveTo(Cell cell) {
        body.addFirst(new Segment(cell, heading));
        vacated = body.removeLast();
    }

    void eatAt(Cell cell, int points) {
        body.addFirst(new Segment(cell, heading));
        vacated = null;
        score += points;
        applesEaten++;
    }

    void die(Hazard cause) {
        killedBy = cause;
        vacated = null;
        turns.clear();
    }

    Cell tail() {
        return body.getLast().cell();
    }

    @Override
    public Collection<Segment> segments() {
        return Collections.unmodifiableCollection(body);
    }

    @Override
    public int length() {
        return body.size();
    }

    @Override
    public Cell head() {
        return body.getFirst().cell();
    }

    @Override
    public Direction heading() {
        return heading;
    }

    @Override
    public Direction nextHeading() {
        return turns.isEmpty() ? heading : turns.getFirst();
    }

    @Override
    public Optional<Segment> vacated() {
        return Optional.ofNullable(vacated);
    }

    @Override
    public Optional<Hazard> killedBy() {
        return Optional.ofNullable(killedBy);
    }

    @Override
    public int score() {
        return score;
    }

    @Override
    public int applesEaten() {
        return applesEaten;
    }
}
