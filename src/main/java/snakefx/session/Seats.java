package snakefx.session;

import java.util.ArrayList;
import java.util.List;
import snakefx.bot.Bots;
import snakefx.bot.Opponent;
import snakefx.content.Setup;
import snakefx.content.goal.Rival;
import snakefx.engine.TurnSource;
import snakefx.engine.state.GameView;
import snakefx.replay.Recording;

/** Gives each snake of a game its turn source. */
public final class Seats {
    private Seats() {}

    /** Returns the first snake's source, and then one for each opponent. A seed gives the same bots each time. */
    public static List<TurnSource> of(TurnSource first, Setup setup, GameView game, long seed) {
        var seats = new ArrayList<>(List.of(first));
        var bots = new Bots(game, seed);
        for (Rival rival : setup.opponents()) {
            seats.add(bot(rival, seats.size(), bots));
        }
        return seats;
    }

    /** Returns the seats of a recorded game in which a person steers the first snake. */
    public static List<TurnSource> of(Recording run) {
        return of(TurnSource.KEYS, run.setup(), run.game(), run.seed());
    }

    /** Returns a bot for a seat. A medium one stands in for a person. */
    public static TurnSource bot(Rival kind, int seat, Bots bots) {
        Opponent opponent = switch (kind) {
            case EASY -> Opponent.EASY;
            case MEDIUM, FRIEND -> Opponent.MEDIUM;
            case HARD -> Opponent.HARD;
        };
        return bots.create(opponent, seat);
    }
}
