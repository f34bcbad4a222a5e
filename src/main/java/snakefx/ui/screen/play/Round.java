package snakefx.ui.screen.play;

import java.util.Optional;
import java.util.TreeMap;
import java.util.UUID;
import java.util.stream.IntStream;
import snakefx.bot.Opponent;
import snakefx.content.Rival;
import snakefx.content.Setup;
import snakefx.engine.TurnSource;
import snakefx.profile.Profile;
import snakefx.replay.Match;
import snakefx.replay.Recording;
import snakefx.session.GameSession;
import snakefx.session.Phase;
import snakefx.text.Phrases;
import snakefx.text.Words;
import snakefx.ui.screen.Navigator;

/** One round of a match. The match is saved as each round ends. */
public final class Round implements PlayFlow {
    private final UUID id;
    private final Setup setup;
    private final Profile profile;
    private final GameSession session;
    private final int number;
    private Match match;

    /** The first of a new match. */
    public Round(Setup setup, Profile profile) {
        this(UUID.randomUUID(), setup, profile, Match.NEW);
    }

    private Round(UUID id, Setup setup, Profile profile, Match soFar) {
        this.id = id;
        this.setup = setup;
        this.profile = profile;
        this.session = start(soFar.nextRound(setup));
        this.number = soFar.rounds().size() + 1;
        this.match = soFar;
    }

    private static GameSession start(Setup setup) {
        var round = new Recording(setup, setup.drawSeed());
        var bots = new TreeMap<Integer, TurnSource>();
        IntStream.range(1, setup.snakes())
                .forEach(snake -> opponent(setup.rivals().get(snake - 1))
                        .ifPresent(bot -> bots.put(snake, bot.pilot(round.game().board(), snake, round.seed()))));
        return new GameSession(round, bots);
    }

    private static Optional<Opponent> opponent(Rival rival) {
        return switch (rival) {
            case FRIEND -> Optional.empty();
            case EASY -> Optional.of(Opponent.EASY);
            case MEDIUM -> Optional.of(Opponent.MEDIUM);
            case HARD -> Optional.of(Opponent.HARD);
        };
    }

    @Override
    public GameSession session() {
        return session;
    }

    @Override
    public void keep(long now) {
        if (session.phase() == Phase.OVER && match.rounds().size() < number) {
            match = match.with(session.recording().replay());
            profile.matches().keep(id, match);
        }
    }

    @Override
    public PlayFlow restart() {
        return new Round(setup, profile);
    }

    @Override
    public Optional<PlayFlow> finish(Navigator navigator) {
        if (match.over()) {
            navigator.result(match, session.game());
            return Optional.empty();
        }
        return Optional.of(new Round(id, setup, profile, match));
    }

    @Override
    public boolean precious() {
        return true;
    }

    @Override
    public Optional<String> prompt() {
        return Optional.of(
                number == 1
                        ? Words.get("match.ready")
                        : Words.format(
                                "match.next", Phrases.outcome(match.rounds().get(number - 2)), number));
    }

    @Override
    public Match match() {
        return match;
    }
}
