package snakefx.session;

import java.util.UUID;
import java.util.function.BiConsumer;
import snakefx.content.Setup;
import snakefx.engine.state.Status;
import snakefx.replay.Match;

/** Plays the rounds of a match, one after another. */
public final class MatchSession implements PlayFlow {
    private final Setup setup;
    private final BiConsumer<UUID, Match> onRoundEnd;
    private UUID id = UUID.randomUUID();
    private Match match = Match.NEW;
    private Run round;

    /**
     * Starts a match. {@code onRoundEnd} gets the match so far after each round, under an id that only a restart
     * changes.
     */
    public MatchSession(Setup setup, BiConsumer<UUID, Match> onRoundEnd) {
        this.setup = setup;
        this.onRoundEnd = onRoundEnd;
        round = newRound();
    }

    @Override
    public Run run() {
        return round;
    }

    @Override
    public void restart() {
        id = UUID.randomUUID();
        match = Match.NEW;
        round = newRound();
    }

    @Override
    public boolean startNextRun() {
        if (!match.isOver()) {
            round = newRound();
        }
        return !match.isOver();
    }

    @Override
    public boolean guardsRestart() {
        return true;
    }

    @Override
    public Match match() {
        return match;
    }

    private Run newRound() {
        var next = new Run(match.nextRound(setup));
        next.session().addStepListener(events -> {
            if (next.game().status() != Status.PLAYING) {
                match = match.with(next.recording().replay());
                onRoundEnd.accept(id, match);
            }
        });
        return next;
    }
}
