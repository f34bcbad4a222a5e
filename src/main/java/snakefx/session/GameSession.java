package snakefx.session;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import snakefx.engine.Game;
import snakefx.engine.TurnSource;
import snakefx.engine.grid.Direction;
import snakefx.engine.state.GameEvent;
import snakefx.engine.state.GameView;
import snakefx.engine.state.Status;

/**
 * A game in time. It is the one way in which the window and the terminal run a game, whoever steers it: it sets the
 * pace, pauses, and asks each seat for its turn. Times are nanoseconds of any steady clock.
 */
public final class GameSession {
    /** How much longer a person's fatal step waits for a key that saves it. */
    private static final long GRACE = MILLISECONDS.toNanos(60);

    /** A step later than this is late because of a stall, and not only because frames come at intervals. */
    private static final long STALL = MILLISECONDS.toNanos(40);

    /** A game that is only watched catches up on this much time at most, in this many steps at most. */
    private static final long LONGEST_FRAME = MILLISECONDS.toNanos(250);

    private static final int MAX_STEPS_A_FRAME = 512;
    private static final long COUNT_INTERVAL = MILLISECONDS.toNanos(400);
    private static final int COUNT_FROM = 3;

    /** Once every person's snake is dead, the bots finish the round this many times as fast. */
    private static final int BOTS_ALONE_SPEED = 4;

    private final Game game;
    private final List<TurnSource> seats;
    private final boolean hasPeople;
    private final List<Consumer<List<GameEvent>>> stepListeners = new ArrayList<>();
    private Phase phase;
    private double speed = 1;
    private long lastSeen;
    private long sinceStep;
    private long countdown;
    private boolean inGrace;

    /**
     * A new game with a person in it waits for the first key. Any other game starts paused.
     *
     * @param seats one source for each snake, which is {@link TurnSource#KEYS} for a person
     */
    public GameSession(Game game, List<? extends TurnSource> seats) {
        this.game = game;
        this.seats = List.copyOf(seats);
        hasPeople = seats.contains(TurnSource.KEYS);
        Phase waiting = hasPeople && game.steps() == 0 ? Phase.READY : Phase.PAUSED;
        phase = game.status() == Status.PLAYING ? waiting : Phase.OVER;
        // A continued run gives its player half a step to react.
        sinceStep = hasPeople && game.steps() > 0 ? stepNanos() / 2 : stepNanos();
    }

    /** The listener gets the events of every step, right after that step. */
    public void addStepListener(Consumer<List<GameEvent>> listener) {
        stepListeners.add(listener);
    }

    /**
     * Presses a person's steering key. The first key starts the game with a step, whose events are returned. With
     * several seats it starts a count instead, so that nobody is taken by surprise.
     */
    public List<GameEvent> steer(int seat, Direction key, long now) {
        if (phase == Phase.READY && seats.size() > 1) {
            sinceStep = 0;
            start(now, true);
        } else if (phase == Phase.READY && key != game.player().heading().opposite()) {
            game.steer(seat, key);
            start(now, false);
            return step(0);
        } else if (isMoving()) {
            game.steer(seat, key);
        }
        return List.of();
    }

    /**
     * Lets time pass, takes the steps that are due, and returns the events of the last of them. A game with a person in
     * it never catches up on time that was lost in a stall.
     */
    public List<GameEvent> advance(long now) {
        long elapsed = now - lastSeen;
        lastSeen = now;
        List<GameEvent> events = List.of();
        if (phase == Phase.RESUMING) {
            countdown -= elapsed;
            phase = countdown > 0 ? Phase.RESUMING : Phase.RUNNING;
        } else if (phase == Phase.RUNNING || phase == Phase.OVER) {
            sinceStep += hasPeople ? elapsed : (long) (speed * Math.min(LONGEST_FRAME, elapsed));
            for (int taken = 0; taken < MAX_STEPS_A_FRAME && isStepDue(); taken++) {
                long late = sinceStep - stepNanos();
                events = step(hasPeople && (inGrace || late > STALL) ? 0 : late);
            }
            if (phase == Phase.RUNNING && !hasPeople) {
                sinceStep = Math.min(sinceStep, stepNanos());
            }
        }
        return events;
    }

    public void pause() {
        if (isMoving()) {
            phase = Phase.PAUSED;
        }
    }

    /** Pauses a game that is under way. A paused one goes on, after a count or at once. */
    public void togglePause(long now, boolean withCount) {
        if (phase == Phase.PAUSED) {
            start(now, withCount);
        } else {
            pause();
        }
    }

    /** Sets how many times as fast as its rules say a game is watched. It has no effect if a person plays. */
    public void setSpeed(double factor) {
        speed = factor;
    }

    public double speed() {
        return speed;
    }

    /** Returns whether the game has started, and is neither paused nor over. */
    public boolean isMoving() {
        return phase == Phase.RUNNING || phase == Phase.RESUMING;
    }

    /** Returns whether the game ended at least this many nanoseconds ago. */
    public boolean isOverFor(long nanos) {
        return phase == Phase.OVER && sinceStep >= nanos;
    }

    /** Returns the number to show during the count: 3, 2 or 1. It is 0 at other times. */
    public int count() {
        return phase == Phase.RESUMING ? (int) ((countdown + COUNT_INTERVAL - 1) / COUNT_INTERVAL) : 0;
    }

    /** Returns how much of the last step's time has passed, from 0 to 1. */
    public double progress() {
        return Math.min(1, (double) sinceStep / stepNanos());
    }

    public Phase phase() {
        return phase;
    }

    public GameView game() {
        return game;
    }

    /** Returns the snakes that people steer, dead or alive. */
    public List<Integer> people() {
        return IntStream.range(0, seats.size())
                .filter(seat -> seats.get(seat).equals(TurnSource.KEYS))
                .boxed()
                .toList();
    }

    private void start(long now, boolean withCount) {
        phase = withCount ? Phase.RESUMING : Phase.RUNNING;
        countdown = COUNT_FROM * COUNT_INTERVAL;
        lastSeen = now;
    }

    private boolean isStepDue() {
        long late = sinceStep - stepNanos();
        if (phase != Phase.RUNNING || late < 0 || !seats.stream().allMatch(seat -> seat.isReady(game))) {
            return false;
        }
        boolean waitsForAKey = hasPeople && late < GRACE && people().stream().anyMatch(game::crashesInNextStep);
        inGrace |= waitsForAKey;
        return !waitsForAKey;
    }

    private List<GameEvent> step(long carriedOver) {
        sinceStep = carriedOver;
        inGrace = false;
        List<GameEvent> events = game.step(seats);
        stepListeners.forEach(listener -> listener.accept(events));
        if (game.status() != Status.PLAYING) {
            phase = Phase.OVER;
            sinceStep = 0;
        }
        return events;
    }

    private long stepNanos() {
        boolean botsAlone = hasPeople
                && seats.size() > 1
                && people().stream().noneMatch(seat -> game.snakes().get(seat).alive());
        return MILLISECONDS.toNanos(game.stepMillis()) / (botsAlone ? BOTS_ALONE_SPEED : 1);
    }
}
