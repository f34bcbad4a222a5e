package snakefx.session;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.IntStream;
import snakefx.content.Daily;
import snakefx.content.Setup;
import snakefx.engine.TurnSource;
import snakefx.engine.grid.Direction;
import snakefx.engine.state.GameEvent;
import snakefx.engine.state.GameView;
import snakefx.engine.state.Status;
import snakefx.replay.Playback;
import snakefx.replay.Recording;
import snakefx.replay.Replay;

/** A run or a round: a game with pacing and pause. Time is passed in, as nanoseconds of any steady clock. */
public final class GameSession {
    /** How much longer a fatal step waits for a key that saves it. */
    private static final long GRACE = MILLISECONDS.toNanos(60);

    /** A step later than this is late through a stall, and not just because frames come at intervals. */
    private static final long STALL = MILLISECONDS.toNanos(40);

    private static final long BEAT = MILLISECONDS.toNanos(400);
    private static final int BEATS = 3;
    private static final int HURRY = 4;

    private final String id;
    private final Recording recording;
    private final GameView game;
    private final Optional<Replay> rival;
    private final Optional<Playback> ghost;
    private final Map<Integer, TurnSource> bots;
    private Phase phase = Phase.READY;
    private long lastSeen;
    private long sinceStep;
    private long countdown;
    private boolean inGrace;

    public GameSession(Setup setup) {
        this(setup, Optional.empty());
    }

    /** A rival's replay is played beside this run, step for step, in a game of its own. */
    public GameSession(Setup setup, Optional<Replay> rival) {
        this(UUID.randomUUID().toString(), new Recording(setup, setup.drawSeed()), rival, Map.of());
    }

    /** A round, with a pilot for each snake that no person steers. */
    public GameSession(Recording round, Map<Integer, TurnSource> bots) {
        this(UUID.randomUUID().toString(), round, Optional.empty(), bots);
    }

    private GameSession(String id, Recording recording, Optional<Replay> rival, Map<Integer, TurnSource> bots) {
        this.bots = bots;
        this.id = id;
        this.recording = recording;
        this.game = recording.game();
        this.rival = rival;
        this.ghost = rival.map(Playback::new);
    }

    /** The same rules and seed against a replay. It counts as the daily challenge only on that challenge's day. */
    public static GameSession racing(Replay rival, LocalDate today) {
        Setup daily = Daily.setup(today);
        Setup setup = rival.setup().withSeed(rival.seed());
        return new GameSession(setup.equals(daily) ? daily : setup.onDay(Optional.empty()), Optional.of(rival));
    }

    /** Goes on with a run, paused. */
    public static GameSession resumed(String id, Recording soFar) {
        var session = new GameSession(id, soFar, Optional.empty(), Map.of());
        session.phase = Phase.PAUSED;
        session.sinceStep = session.stepNanos() / 2;
        return session;
    }

    /** A new run with the same options and rival. */
    public GameSession again() {
        return new GameSession(setup(), rival);
    }

    /**
     * Presses a steering key. The first one starts the game with a step, whose events are returned. In a match it
     * starts a count instead, so that nobody is taken by surprise.
     */
    public List<GameEvent> steer(int snake, Direction key, long now) {
        if (phase == Phase.READY && setup().isMatch()) {
            beginCount(now);
        } else if (phase == Phase.READY && key != game.player().heading().opposite()) {
            recording.steer(snake, key);
            phase = Phase.RUNNING;
            lastSeen = now;
            return step(0);
        } else if (moving()) {
            recording.steer(snake, key);
        }
        return List.of();
    }

    /** Lets time pass. It takes one step at most: time lost in a stall is dropped, never caught up. */
    public List<GameEvent> advance(long now) {
        long elapsed = now - lastSeen;
        lastSeen = now;
        if (phase == Phase.RESUMING) {
            countdown -= elapsed;
            phase = countdown > 0 ? Phase.RESUMING : Phase.RUNNING;
            return List.of();
        }
        if (phase == Phase.READY || phase == Phase.PAUSED) {
            return List.of();
        }
        sinceStep += elapsed;
        long late = sinceStep - stepNanos();
        if (late < 0 || phase == Phase.OVER) {
            return List.of();
        }
        if (late < GRACE && people().anyMatch(recording::crashesInNextStep)) {
            inGrace = true;
            return List.of();
        }
        return step(inGrace || late > STALL ? 0 : late);
    }

    public void pause() {
        if (moving()) {
            phase = Phase.PAUSED;
        }
    }

    /** Play goes on after a count, or else at once. */
    public void togglePause(long now, boolean withCount) {
        if (phase == Phase.PAUSED) {
            beginCount(now);
            phase = withCount ? Phase.RESUMING : Phase.RUNNING;
        } else {
            pause();
        }
    }

    /** Whether the game is under way: started, and neither paused nor over. */
    public boolean moving() {
        return phase == Phase.RUNNING || phase == Phase.RESUMING;
    }

    /** Whether the game ended this many nanoseconds ago, or more. */
    public boolean overFor(long nanos) {
        return phase == Phase.OVER && sinceStep >= nanos;
    }

    /** The number to show while resuming: 3, 2, 1. It is 0 at other times. */
    public int count() {
        return phase == Phase.RESUMING ? (int) ((countdown + BEAT - 1) / BEAT) : 0;
    }

    /** How much of the last step's time has passed, from 0 to 1. */
    public double progress() {
        return phase == Phase.READY ? 1 : Math.min(1, (double) sinceStep / stepNanos());
    }

    public Phase phase() {
        return phase;
    }

    public GameView game() {
        return game;
    }

    /** The rival's game. It falls behind in steps once its replay has ended. */
    public Optional<GameView> ghost() {
        return ghost.map(Playback::game);
    }

    public Recording recording() {
        return recording;
    }

    public Setup setup() {
        return recording.setup();
    }

    /** Names this run in the score book. */
    public String id() {
        return id;
    }

    private void beginCount(long now) {
        phase = Phase.RESUMING;
        countdown = BEATS * BEAT;
        lastSeen = now;
    }

    private List<GameEvent> step(long carried) {
        sinceStep = carried;
        inGrace = false;
        ghost.ifPresent(Playback::step);
        bots.forEach(recording::ask);
        List<GameEvent> events = recording.step();
        if (game.status() != Status.PLAYING) {
            phase = Phase.OVER;
            sinceStep = 0;
        }
        return events;
    }

    /** The snakes that a person steers, and that are still alive. */
    private IntStream people() {
        return IntStream.range(0, game.snakes().size())
                .filter(snake ->
                        !bots.containsKey(snake) && game.snakes().get(snake).alive());
    }

    /** Bots that are left to themselves finish the round quickly. */
    private long stepNanos() {
        boolean botsAlone = !bots.isEmpty() && people().findAny().isEmpty();
        return MILLISECONDS.toNanos(game.stepMillis()) / (botsAlone ? HURRY : 1);
    }
}
