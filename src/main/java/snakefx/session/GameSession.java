package snakefx.session;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import snakefx.engine.Game;
import snakefx.engine.TurnSource;
import snakefx.engine.grid.Direction;
import snakefx.engine.grid.Input;
import snakefx.engine.state.GameEvent;
import snakefx.engine.state.GameView;
import snakefx.engine.state.Status;

/**
 * Runs a game in real time. The window and the terminal run every game through a session, whoever steers. A session
 * sets the pace, pauses, and asks each seat for its turn. Times are nanoseconds of any steady clock.
 */
public final class GameSession {
    /** The extra time for which a person's fatal step waits for a key that would save the snake. */
    private static final long GRACE = MILLISECONDS.toNanos(60);

    /**
     * The lateness beyond which a step is taken to be delayed by a stall, and not only by the interval between frames.
     */
    private static final long STALL = MILLISECONDS.toNanos(40);

    /** The most time that a watched game catches up on in one frame. */
    private static final long LONGEST_FRAME = MILLISECONDS.toNanos(250);

    /** The most steps that a watched game takes in one frame. */
    private static final int MAX_STEPS_A_FRAME = 512;

    private static final long COUNT_INTERVAL = MILLISECONDS.toNanos(400);
    public static final int COUNT_FROM = 3;

    /** Once every person's snake is dead, the bots finish the round this many times as fast. */
    private static final int BOTS_ALONE_SPEED = 4;

    private final Game game;
    private final List<TurnSource> seats;
    private final boolean hasPeople;
    private final List<Consumer<List<GameEvent>>> stepListeners = new ArrayList<>();
    private Phase phase;
    private double speed = 1;
    private long lastAdvancedAt;
    private long sinceStep;
    private long countdown;
    private long countInterval = COUNT_INTERVAL;
    private boolean inGrace;

    /**
     * Creates a session. A new game that a person plays waits for the first key. Any other game starts paused.
     *
     * @param seats one source for each snake, which is {@link TurnSource#KEYS} for a person
     */
    public GameSession(Game game, List<? extends TurnSource> seats) {
        this.game = game;
        this.seats = new ArrayList<>(seats);
        hasPeople = seats.contains(TurnSource.KEYS);
        Phase waiting = hasPeople && game.steps() == 0 ? Phase.READY : Phase.PAUSED;
        phase = game.status() == Status.PLAYING ? waiting : Phase.OVER;
        // A continued run gives its player half a step to react.
        sinceStep = hasPeople && game.steps() > 0 ? stepNanos() / 2 : stepNanos();
    }

    /** Adds a listener that gets the events of every step, right after that step. */
    public void addStepListener(Consumer<List<GameEvent>> listener) {
        stepListeners.add(listener);
    }

    /**
     * Presses a person's key. The first steering key starts the game with a step, whose events are returned. With
     * several seats it starts a countdown instead, so that nobody is taken by surprise.
     */
    public List<GameEvent> steer(int seat, Input key, long now) {
        boolean starts = phase == Phase.READY && key instanceof Direction;
        if (starts && seats.size() > 1) {
            sinceStep = 0;
            start(now, true);
        } else if (starts && key != game.player().heading().opposite()) {
            game.steer(seat, key);
            start(now, false);
            return step(0);
        } else if (phase.isMoving()) {
            game.steer(seat, key);
        }
        return List.of();
    }

    /**
     * Lets time pass, takes the steps that are due, and returns the events of the last of them. A game with a person in
     * it never catches up on time that was lost in a stall.
     */
    public List<GameEvent> advance(long now) {
        long elapsed = now - lastAdvancedAt;
        lastAdvancedAt = now;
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

    /** Starts a countdown from a number, with this many nanoseconds for each, after which the game runs. */
    public void countIn(long now, int from, long interval) {
        countInterval = interval;
        start(now, true);
        countdown = from * interval;
    }

    /** Lets another source steer a snake from the next step on. */
    public void replaceSeat(int seat, TurnSource source) {
        seats.set(seat, source);
    }

    /** Returns when the next step is due, if nothing holds it up. */
    public long nextStepAt() {
        return lastAdvancedAt + (phase == Phase.RESUMING ? countdown : 0) + stepNanos() - sinceStep;
    }

    public void pause() {
        if (phase.isMoving()) {
            phase = Phase.PAUSED;
        }
    }

    /** Pauses a game that is under way, or resumes a paused one, after a countdown or at once. */
    public void togglePause(long now, boolean withCount) {
        if (phase == Phase.PAUSED) {
            start(now, withCount);
        } else {
            pause();
        }
    }

    /** Lets a paused game run at once, or pauses it. */
    public void setRunning(boolean runs, long now) {
        if (!runs) {
            pause();
        } else if (phase == Phase.PAUSED) {
            start(now, false);
        }
    }

    /**
     * Sets the factor by which a watched game runs faster than its rules say. The factor has no effect if a person
     * plays.
     */
    public void setSpeed(double factor) {
        speed = factor;
    }

    public double speed() {
        return speed;
    }

    /** Returns whether the game ended at least this many nanoseconds ago. */
    public boolean isOverFor(long nanos) {
        return phase == Phase.OVER && sinceStep >= nanos;
    }

    /** Returns the number to show during the countdown. It is 0 at other times. */
    public int count() {
        return phase == Phase.RESUMING ? (int) ((countdown + countInterval - 1) / countInterval) : 0;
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
        countdown = COUNT_FROM * countInterval;
        lastAdvancedAt = now;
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
                && game.goal().isDeathFinal()
                && people().stream().noneMatch(seat -> game.snakes().get(seat).alive());
        return MILLISECONDS.toNanos(game.stepMillis()) / (botsAlone ? BOTS_ALONE_SPEED : 1);
    }
}
