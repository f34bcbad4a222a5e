package snakefx.session;

import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import snakefx.content.Daily;
import snakefx.content.Setup;
import snakefx.engine.Game;
import snakefx.engine.TurnSource;
import snakefx.engine.state.GameView;
import snakefx.replay.Challenge;
import snakefx.replay.Recording;
import snakefx.replay.Replay;

/** A session that a person plays, and that is recorded. */
public final class Run {
    private final String id;
    private final Recording recording;
    private final GameSession session;
    private final Optional<Replay> raced;
    private final Optional<Challenge.Sender> sender;
    private final Optional<GameView> ghost;

    public Run(Setup setup) {
        this(Challenge.of(setup));
    }

    /** Creates a run. The challenge's ghost is played beside it, step for step, in a separate game. */
    public Run(Challenge challenge) {
        this(
                UUID.randomUUID().toString(),
                new Recording(challenge.setup(), challenge.setup().drawSeed()),
                challenge);
    }

    private Run(String id, Recording recording, Challenge challenge) {
        this.id = id;
        this.recording = recording;
        raced = challenge.ghost();
        sender = challenge.sender();
        session = new GameSession(recording.game(), Seats.of(recording));
        session.addStepListener(recording::record);
        ghost = raced.map(this::startGhost);
    }

    /** Returns a run that goes on from where a recording stands, paused. */
    public static Run resumed(String id, Recording soFar) {
        return new Run(id, soFar, Challenge.of(soFar.setup()));
    }

    /** Returns a new run with the same options and the same ghost. */
    public Run again(LocalDate today) {
        return new Run(new Challenge(Daily.datedIfToday(today, setup()), raced, sender));
    }

    /**
     * Returns what is to be played again. A day's challenge loses the ghost of its best run, which may be another now.
     */
    public Challenge challenge() {
        return new Challenge(
                setup(),
                raced.filter(any -> sender.isPresent() || setup().kind().day().isEmpty()),
                sender);
    }

    /** Returns whom this run is to beat, if anybody. */
    public Optional<Challenge.Sender> sender() {
        return sender;
    }

    /** Returns the id of this run in the score book. */
    public String id() {
        return id;
    }

    public GameSession session() {
        return session;
    }

    public Recording recording() {
        return recording;
    }

    public GameView game() {
        return recording.game();
    }

    public Setup setup() {
        return recording.setup();
    }

    /** Returns the ghost's game. It falls behind in steps once its replay has ended. */
    public Optional<GameView> ghost() {
        return ghost;
    }

    private GameView startGhost(Replay replay) {
        Game game = replay.newGame();
        List<TurnSource> sources = replay.sources();
        session.addStepListener(events -> {
            if (sources.get(0).isReady(game)) {
                game.step(sources);
            }
        });
        return game;
    }
}
