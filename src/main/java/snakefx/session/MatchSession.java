package snakefx.session;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import snakefx.bot.Bots;
import snakefx.content.Setup;
import snakefx.content.goal.Rival;
import snakefx.engine.TurnSource;
import snakefx.engine.grid.Input;
import snakefx.engine.state.GameEvent;
import snakefx.engine.state.GameView;
import snakefx.engine.state.Status;
import snakefx.replay.Match;
import snakefx.replay.Recording;

/** Runs a match on this computer: its rounds one after another, each with a count before it and a rest after it. */
public final class MatchSession implements MatchPlay {
    /** A person's source in a match over a network. Unlike {@link TurnSource#KEYS}, it never holds a step up. */
    private static final TurnSource KEYS_WITHOUT_GRACE = game -> List.of();

    private final Setup setup;
    private final TurnSource person;
    private final UUID id = UUID.randomUUID();
    private final Set<Integer> away = new HashSet<>();
    private final List<Consumer<List<GameEvent>>> stepListeners = new ArrayList<>();
    private Match match = Match.NEW;
    private Recording recording;
    private GameSession session;
    private Bots bots;
    private boolean hasBegun;
    private boolean isRestPaused;

    private MatchSession(Setup setup, TurnSource person) {
        this.setup = setup;
        this.person = person;
        prepareRound();
    }

    /** Returns a match whose people are all at this computer. It begins with the first call of {@link #advance}. */
    public static MatchSession local(Setup setup) {
        return new MatchSession(setup, TurnSource.KEYS);
    }

    /** Returns a match that keeps a steady pace, so that guests can tell when each step is taken. */
    public static MatchSession hosted(Setup setup) {
        return new MatchSession(setup, KEYS_WITHOUT_GRACE);
    }

    @Override
    public void advance(long now) {
        if (session.isOverFor(END_SHOWN) && !match.isOver() && !isRestPaused) {
            prepareRound();
            // A card may have to introduce the new round's twists first.
            if (pausable().isPresent() && match.table().isPresent()) {
                return;
            }
        }
        if (!hasBegun) {
            hasBegun = true;
            session.countIn(now, MatchPlay.countFrom(setup()), COUNT_INTERVAL);
        }
        session.advance(now);
    }

    @Override
    public void steer(int seat, Input key, long now) {
        if (session.phase().isMoving()) {
            session.steer(seat, key, now);
        }
    }

    /** Pauses the round, or keeps the next one from beginning. */
    public void pause() {
        session.pause();
        isRestPaused = session.phase() == Phase.OVER && !match.isOver();
    }

    /** Goes on after a pause. A round always does so with a count, so that nobody is taken by surprise. */
    public void resume(long now) {
        isRestPaused = false;
        if (session.phase() == Phase.PAUSED) {
            session.countIn(now, GameSession.COUNT_FROM, COUNT_INTERVAL);
        }
    }

    /** Ends the card before a round of a cup early. */
    public void skipCard(long now) {
        if (count() > GameSession.COUNT_FROM) {
            session.countIn(now, GameSession.COUNT_FROM, COUNT_INTERVAL);
        }
    }

    @Override
    public void setAway(int seat, boolean isAway) {
        if (isAway ? away.add(seat) : away.remove(seat)) {
            session.replaceSeat(seat, sourceFor(seat));
        }
    }

    @Override
    public Optional<MatchSession> pausable() {
        return Optional.of(this).filter(any -> person.equals(TurnSource.KEYS));
    }

    /** Returns the round on the board. */
    public Recording recording() {
        return recording;
    }

    public long nextStepAt() {
        return session.nextStepAt();
    }

    @Override
    public Setup setup() {
        return recording.setup();
    }

    @Override
    public UUID id() {
        return id;
    }

    @Override
    public Match match() {
        return match;
    }

    @Override
    public Match played() {
        return match.withUnfinished(recording);
    }

    @Override
    public int round() {
        return match.rounds().size() + (game().status() == Status.PLAYING ? 1 : 0);
    }

    @Override
    public GameView game() {
        return recording.game();
    }

    @Override
    public Phase phase() {
        return isRestPaused ? Phase.PAUSED : session.phase();
    }

    @Override
    public int count() {
        return session.count();
    }

    @Override
    public double progress() {
        return session.progress();
    }

    @Override
    public boolean isAway(int seat) {
        return away.contains(seat);
    }

    @Override
    public boolean isFinished() {
        return match.isOver() && session.isOverFor(END_SHOWN);
    }

    @Override
    public void addStepListener(Consumer<List<GameEvent>> listener) {
        stepListeners.add(listener);
    }

    private void prepareRound() {
        Setup round = match.nextRound(setup);
        recording = new Recording(round, round.drawSeed());
        bots = new Bots(game(), recording.seed());
        session = new GameSession(
                recording.game(),
                IntStream.range(0, round.snakes()).mapToObj(this::sourceFor).toList());
        session.addStepListener(this::afterStep);
        hasBegun = false;
    }

    private TurnSource sourceFor(int seat) {
        Rival kind = seat == 0
                ? setup().kind().players().get(0).kind()
                : setup().opponents().get(seat - 1);
        return kind == Rival.FRIEND && !isAway(seat) ? person : Seats.bot(kind, seat, bots);
    }

    private void afterStep(List<GameEvent> events) {
        recording.record(events);
        if (game().status() != Status.PLAYING) {
            match = match.with(recording.replay());
        }
        stepListeners.forEach(listener -> listener.accept(events));
    }
}
