package snakefx.engine;

import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import snakefx.engine.grid.Cell;
import snakefx.engine.grid.Direction;
import snakefx.engine.state.Hazard;
import snakefx.engine.state.Segment;
import snakefx.engine.state.SnakeView;

/** A body, its queue of turns and its tally. {@link Game} decides what happens to it. */
final class Snake implements SnakeView {
    private static final int QUEUE_LIMIT = 3;

    private final Deque<Segment> body;
    private final Deque<Direction> turns = new ArrayDeque<>();
    private Direction heading;
    private Motion motion = Motion.NONE;
    private @Nullable Segment vacated;
    private @Nullable Hazard killedBy;
    private int diedAt;
    private int score;
    private int applesEaten;

    Snake(List<Segment> start) {
        body = new ArrayDeque<>(start);
        heading = body.getFirst().entered();
    }

    /** Compares with the last queued turn, not the heading, so that no run of keys can put the head into the neck. */
    boolean steer(Direction key) {
        Direction last = lastHeading();
        return turns.size() < QUEUE_LIMIT && key != last && key != last.opposite() && turns.add(key);
    }

    /** Tells whether this is a turn. If the queued one is passed over, those that built on it are too. */
    boolean turn(Direction way) {
        boolean turned = way != heading;
        heading = way;
        if (turns.poll() != way) {
            turns.clear();
        }
        return turned;
    }

    void stay() {
        motion = Motion.NONE;
        vacated = null;
    }

    void moveTo(Cell cell) {
        body.addFirst(new Segment(cell, heading));
        motion = Motion.SLID;
        vacated = body.removeLast();
    }

    void eatAt(Cell cell, int points) {
        body.addFirst(new Segment(cell, heading));
        motion = Motion.GREW;
        vacated = null;
        applesEaten++;
        score(points);
    }

    void score(int points) {
        score += points;
    }

    /** Each cell is now entered the opposite way to how its neighbour towards the old head was. */
    void turnRound() {
        List<Segment> old = List.copyOf(body);
        body.clear();
        for (int i = 0; i < old.size(); i++) {
            Direction left = old.get(Math.max(0, i - 1)).entered();
            body.addFirst(new Segment(old.get(i).cell(), left.opposite()));
        }
        heading = body.getFirst().entered();
        motion = motion == Motion.GREW ? Motion.GREW_BEHIND : Motion.NONE;
        vacated = null;
        turns.clear();
    }

    void die(Hazard cause, int step) {
        diedAt = step;
        killedBy = cause;
        stay();
        turns.clear();
    }

    @Override
    public Cell tail() {
        return body.getLast().cell();
    }

    @Override
    public Motion motion() {
        return motion;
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
    public Direction lastHeading() {
        return turns.isEmpty() ? heading : turns.getLast();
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
    public int diedAt() {
        return diedAt;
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
