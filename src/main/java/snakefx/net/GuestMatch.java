package snakefx.net;

import static snakefx.common.RefusalException.require;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import snakefx.bot.Bots;
import snakefx.content.Setup;
import snakefx.content.goal.Rival;
import snakefx.engine.Game;
import snakefx.engine.TurnSource;
import snakefx.engine.grid.DashKey;
import snakefx.engine.grid.Input;
import snakefx.engine.state.GameEvent;
import snakefx.engine.state.GameView;
import snakefx.engine.state.Status;
import snakefx.replay.Match;
import snakefx.replay.Playback;
import snakefx.replay.Recording;
import snakefx.replay.Replay;
import snakefx.session.MatchPlay;
import snakefx.session.Phase;
import snakefx.session.Seats;

/**
 * A match as a guest follows it. The host's turns are played through the guest's own engine, and what is shown runs
 * ahead of that by the delay to the host. So the guest's snake turns at once, and on the cell where the host turns it.
 */
public final class GuestMatch implements MatchPlay {
    /** The game that is shown stops this far ahead of the host's last word. */
    private static final long MOST_MILLIS_AHEAD = 1000;

    private final UUID id = UUID.randomUUID();
    private final int seat;
    private final HostClock clock;
    private final Consumer<GuestMessage> send;
    private final List<Consumer<List<GameEvent>>> stepListeners = new ArrayList<>();

    private Match match = Match.NEW;
    private int round;
    private Recording confirmed;
    private Prediction prediction;
    private Optional<HostMessage.Step> lastStep = Optional.empty();
    private Optional<TurnSource> bot = Optional.empty();
    private Optional<Rival> botKind = Optional.empty();
    private int lastTurnId;
    private long now;
    private long roundEndedAt;
    private boolean isEnded;

    /** Begins with the first round. Turns get ids above {@code lastTurnId}. */
    GuestMatch(int seat, Replay first, HostClock clock, Consumer<GuestMessage> send, int lastTurnId, long now) {
        require(seat < first.setup().kind().players().size(), "net.seat");
        this.seat = seat;
        this.clock = clock;
        this.send = send;
        this.lastTurnId = lastTurnId;
        this.now = now;

        begin(first);
    }

    /** Returns the seat of this guest. */
    public int seat() {
        return seat;
    }

    /** Returns whether the host has ended the match, which it may do before the match is over. */
    public boolean isEnded() {
        return isEnded;
    }

    /** Lets a bot press this guest's keys. */
    public void letBotPlay(Rival kind) {
        botKind = Optional.of(kind);
    }

    void nextRound(HostMessage.Round message) {
        require(message.round() == round + 1 && match.rounds().size() == round && !match.isOver(), "net.order");
        Replay soFar = message.soFar();
        require(Match.belongTogether(soFar.setup(), setup()), "replay.rules");
        begin(soFar);
    }

    void confirm(HostMessage.Step step) {
        Game game = confirmed.game();
        boolean isNew = step.step() == game.steps() + 1 && game.status() == Status.PLAYING;
        require(step.round() == round && (isNew || step.step() == game.steps()), "net.order");
        require(step.taken().size() == setup().snakes() && step.queued().size() == setup().snakes(), "net.snakes");
        List<GameEvent> events = isNew
                ? game.step(step.taken().stream()
                        .map(Input::ofLetters)
                        .<TurnSource>map(inputs -> any -> inputs)
                        .toList())
                : List.of();
        if (isNew) {
            confirmed.record(events);
            endRoundIfOver();
        }
        requireAgreement(step.digest().equals(confirmed.digest()));
        boolean wasForeseen = prediction.game().steps() >= step.step();
        lastStep = Optional.of(step);
        prediction.correct(game, step);
        publish(events.stream()
                .filter(event -> !wasForeseen || isDecisive(event))
                .toList());
    }

    void end() {
        isEnded = true;
    }

    @Override
    public void setAway(int ownSeat, boolean isAway) {
        botKind = Optional.of(Rival.MEDIUM).filter(any -> isAway);
        bot = Optional.empty();
    }

    int lastTurnId() {
        return lastTurnId;
    }

    @Override
    public void steer(int ownSeat, Input key, long time) {
        if (phase() != Phase.OVER) {
            int step = prediction.game().steps() + 1;
            var press = key instanceof DashKey
                    ? new GuestMessage.Dash(round, step, key == DashKey.PRESSED, ++lastTurnId)
                    : new GuestMessage.Turn(round, step, String.valueOf(key.letter()), ++lastTurnId);
            prediction.press(press);
            send.accept(press);
        }
    }

    @Override
    public void advance(long time) {
        now = time;
        Game game = prediction.game();
        while (!isEnded
                && game.status() == Status.PLAYING
                && timeToNextStep() <= 0
                && game.millis() - confirmed.game().millis() < MOST_MILLIS_AHEAD) {
            bot = bot.or(() -> botKind.map(kind -> Seats.bot(kind, seat, new Bots(game, confirmed.seed()))));
            bot.filter(any -> game.snakes().get(seat).alive()).stream()
                    .<Input>flatMap(it -> it.inputs(game).stream())
                    .filter(input -> input != game.snakes().get(seat).lastHeading())
                    .forEach(input -> steer(seat, game.keyFor(seat, input), now));
            publish(prediction.step().stream()
                    .filter(event -> !isDecisive(event))
                    .toList());
        }
    }

    @Override
    public Setup setup() {
        return confirmed.setup();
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
        return match.withUnfinished(confirmed);
    }

    @Override
    public int round() {
        return round;
    }

    @Override
    public GameView game() {
        return prediction.game();
    }

    @Override
    public Phase phase() {
        if (confirmed.game().status() != Status.PLAYING) {
            return Phase.OVER;
        }
        return game().steps() == 0 ? Phase.RESUMING : Phase.RUNNING;
    }

    @Override
    public int count() {
        return phase() == Phase.RESUMING
                ? (int) Math.max(1, Math.min(MatchPlay.countFrom(setup()), timeToNextStep() / COUNT_INTERVAL + 1))
                : 0;
    }

    @Override
    public double progress() {
        double left = (double) timeToNextStep() / TimeUnit.MILLISECONDS.toNanos(game().stepMillis());
        return game().status() == Status.PLAYING ? Math.max(0, Math.min(1, 1 - left)) : 1;
    }

    @Override
    public boolean isAway(int other) {
        return lastStep.filter(step -> step.away().contains(other)).isPresent();
    }

    @Override
    public boolean isFinished() {
        return match.isOver() && now - roundEndedAt >= END_SHOWN;
    }

    @Override
    public void addStepListener(Consumer<List<GameEvent>> listener) {
        stepListeners.add(listener);
    }

    private void begin(Replay soFar) {
        Playback playback = Playback.toEnd(soFar);
        requireAgreement(playback.differences().isEmpty());
        round++;
        confirmed = playback.recording();
        prediction = new Prediction(confirmed.game(), seat);
        lastStep = Optional.empty();
        bot = Optional.empty();
        endRoundIfOver();
    }

    private void endRoundIfOver() {
        if (confirmed.game().status() != Status.PLAYING) {
            match = match.with(confirmed.replay());
            roundEndedAt = now;
        }
    }

    /** Returns the nanoseconds until the next step that is shown, after which a key would reach the host too late. */
    private long timeToNextStep() {
        long ahead = endOfNextStep(prediction.game()) - endOfNextStep(confirmed.game());
        return lastStep.map(step -> clock.timeLeft(step.next() + ahead, now).orElse(Long.MAX_VALUE))
                .orElse(Long.MAX_VALUE);
    }

    private static long endOfNextStep(GameView game) {
        return game.millis() + game.stepMillis();
    }

    /** A death or a win is shown only on the host's word, since a wrong guess at one would be hard to take back. */
    private static boolean isDecisive(GameEvent event) {
        return event instanceof GameEvent.Died || event instanceof GameEvent.Won;
    }

    private void publish(List<GameEvent> events) {
        stepListeners.forEach(listener -> listener.accept(events));
    }

    private static void requireAgreement(boolean agrees) {
        require(agrees, "net.differs");
    }
}
