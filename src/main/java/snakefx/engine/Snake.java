package snakefx.engine;

import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import snakefx.engine.grid.Cell;
import snakefx.engine.grid.DashKey;
import snakefx.engine.grid.Direction;
import snakefx.engine.grid.Input;
import snakefx.engine.state.Hazard;
import snakefx.engine.state.Segment;
import snakefx.engine.state.SnakeView;

/** A snake's body, queue of turns and score. {@link Game} decides what happens to the snake. */
final class Snake implements SnakeView {
    private static final int QUEUE_LIMIT = 3;
    private static final Cell NO_SHIFT = new Cell(0, 0);

    private final int index;

    private final int owner;
    private final Deque<Segment> body;
    private final Deque<Direction> turns = new ArrayDeque<>();
    private Direction heading;
    private Motion motion = Motion.NONE;
    private int advanced;
    private List<Segment> vacated = List.of();
    private int owedGrowth;
    private Cell shift = NO_SHIFT;
    private boolean hasLeft;
    private boolean holdsDashKey;
    private boolean heldDashKey;
    private @Nullable Hazard killedBy;
    private int diedAt;
    private int score;
    private int applesEaten;

    Snake(int index, int owner, Collection<Segment> segments) {
        this.index = index;
        this.owner = owner;
        body = new ArrayDeque<>(segments);
        heading = body.getFirst().entered();
    }

    Snake copy() {
        var copy = new Snake(index, owner, body);
        copy.turns.addAll(turns);
        copy.heading = heading;
        copy.motion = motion;
        copy.advanced = advanced;
        copy.vacated = vacated;
        copy.shift = shift;
        copy.hasLeft = hasLeft;
        copy.owedGrowth = owedGrowth;
        copy.holdsDashKey = holdsDashKey;
        copy.heldDashKey = heldDashKey;
        copy.killedBy = killedBy;
        copy.diedAt = diedAt;
        copy.score = score;
        copy.applesEaten = applesEaten;

        return copy;
    }

    /** Returns all that decides how the snake plays on. The direction in which its tail was entered does not. */
    List<Object> positionKey() {
        List<Segment> beforeTail = body.stream().limit(body.size() - 1L).toList();
        return List.of(
                beforeTail, tail(), heading, List.copyOf(turns), alive(), score, applesEaten, owedGrowth, holdsDashKey);
    }

    /**
     * Queues an input, and returns whether it was accepted. A turn is compared with the last queued one, so that no
     * sequence of keys can put the head into the neck.
     */
    boolean queue(Input input) {
        if (!(input instanceof Direction turn)) {
            holdsDashKey = input == DashKey.PRESSED;
            return true;
        }
        Direction last = lastHeading();
        return turns.size() < QUEUE_LIMIT && turn != last && turn != last.opposite() && turns.add(turn);
    }

    /**
     * Sets the heading to that of a move. If the move skips the first queued turn, the later turns are dropped too,
     * because they relied on it.
     */
    void face(Move move) {
        heading = move.heading();
        if (!move.isForced() && turns.poll() != heading) {
            turns.clear();
        }
    }

    /** Forgets the last step's movement. */
    void stay() {
        motion = Motion.NONE;
        advanced = 0;
        vacated = List.of();
        shift = NO_SHIFT;
    }

    void slideTo(Cell cell) {
        advanceTo(cell);
        dropTail();
    }

    void growTo(Cell cell) {
        advanceTo(cell);
        owedGrowth = Math.max(0, owedGrowth - 1);
    }

    List<Segment> shifted(Direction way) {
        return shifted(body, way);
    }

    void shiftBy(Direction way) {
        List<Segment> moved = shifted(way);
        body.clear();
        body.addAll(moved);
        vacated = shifted(vacated, way);
        shift = shift.towards(way, 1);
    }

    void leave() {
        hasLeft = true;
        stay();
    }

    void owe(int cells) {
        owedGrowth += cells;
    }

    void countApple() {
        applesEaten++;
    }

    void addPoints(int points) {
        score = Math.max(0, score + points);
    }

    /** Removes the tail's segment, and returns its cell. A snake that has just moved then counts as having slid. */
    Cell dropTail() {
        Segment dropped = body.removeLast();
        if (advanced > 0) {
            motion = Motion.SLID;
            vacated = advanced == 1 || vacated.isEmpty() ? List.of(dropped) : List.of(dropped, vacated.get(0));
        } else {
            stay();
        }
        return dropped.cell();
    }

    /**
     * Swaps head and tail. Each segment's direction of entry becomes the opposite of that of its neighbour towards the
     * old head.
     */
    void reverse() {
        List<Segment> old = List.copyOf(body);
        body.clear();
        for (int i = 0; i < old.size(); i++) {
            Direction left = old.get(Math.max(0, i - 1)).entered();
            body.addFirst(new Segment(old.get(i).cell(), left.opposite()));
        }
        heading = body.getFirst().entered();
        boolean grew = motion == Motion.GREW;
        stay();
        motion = grew ? Motion.GREW_BEHIND : Motion.NONE;
        turns.clear();
    }

    /** Returns what has been queued since the last step or before, and has yet to take effect. */
    List<Input> queued() {
        return Stream.<Input>concat(
                        Stream.of(DashKey.of(holdsDashKey)).filter(any -> holdsDashKey != heldDashKey), turns.stream())
                .toList();
    }

    /** Lets a change of the dash key take effect, and returns whether there was one. */
    boolean takeDashKey() {
        boolean hasChanged = holdsDashKey != heldDashKey;
        heldDashKey = holdsDashKey;
        return hasChanged;
    }

    void dropTurns() {
        turns.clear();
    }

    void die(Hazard cause, int step) {
        diedAt = step;
        killedBy = cause;
        holdsDashKey = false;
        heldDashKey = false;
        stay();
        turns.clear();
    }

    void lay(List<Segment> segments) {
        body.clear();
        body.addAll(segments);
        heading = body.getFirst().entered();
    }

    void revive() {
        killedBy = null;
        diedAt = 0;
        owedGrowth = 0;
    }

    boolean covers(Cell cell) {
        return body.stream().anyMatch(segment -> segment.cell().equals(cell));
    }

    @Override
    public int index() {
        return index;
    }

    @Override
    public int owner() {
        return owner;
    }

    @Override
    public Collection<Segment> segments() {
        return Collections.unmodifiableCollection(body);
    }

    @Override
    public Cell head() {
        return body.getFirst().cell();
    }

    @Override
    public Cell tail() {
        return body.getLast().cell();
    }

    @Override
    public int length() {
        return body.size();
    }

    @Override
    public Motion motion() {
        return motion;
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
    public int advanced() {
        return advanced;
    }

    @Override
    public List<Segment> vacated() {
        return vacated;
    }

    @Override
    public Cell shift() {
        return shift;
    }

    @Override
    public boolean hasLeft() {
        return hasLeft;
    }

    @Override
    public int owedGrowth() {
        return owedGrowth;
    }

    @Override
    public boolean holdsDashKey() {
        return holdsDashKey;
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

    private void advanceTo(Cell cell) {
        body.addFirst(new Segment(cell, heading));
        motion = Motion.GREW;
        advanced++;
    }

    private static List<Segment> shifted(Collection<Segment> segments, Direction way) {
        return segments.stream()
                .map(segment -> new Segment(segment.cell().towards(way, 1), segment.entered()))
                .toList();
    }
}
