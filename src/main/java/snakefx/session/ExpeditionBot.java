package snakefx.session;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import snakefx.bot.HumanBot;
import snakefx.bot.Hunter;
import snakefx.content.Room;
import snakefx.content.expedition.Departure;
import snakefx.content.expedition.Picks;
import snakefx.engine.Game;
import snakefx.engine.TurnSource;
import snakefx.engine.grid.Cell;
import snakefx.engine.state.Status;
import snakefx.replay.ExpeditionRecording;
import snakefx.replay.Recording;

/** Plays whole expeditions with a person's timing. */
public record ExpeditionBot(Picks picks) {
    /** A room that has not ended after this many steps is given up, and the run with it. */
    private static final int MOST_STEPS = 3000;

    /** It gathers fruit up to this length, and finds a longer snake too hard to steer. */
    private static final int LENGTH_WANTED = 45;

    public ExpeditionRecording play(Departure departure) {
        var recording = new ExpeditionRecording(departure);
        boolean goesOn = true;
        while (goesOn && !recording.run().isOver()) {
            if (recording.room().isPresent()) {
                play(recording.room().get());
                goesOn = recording.finishRoom();
            } else {
                recording.choose(picks.choose(recording.run()));
            }
        }
        return recording;
    }

    /** Returns the source that steers through a room. It chooses its burrow when it first sees the signs. */
    public TurnSource steering(Recording room) {
        Game game = room.game();
        Room kind = (Room) room.setup().kind();
        var chosen = new ArrayList<Cell>();
        Predicate<Cell> shuns = cell -> {
            if (!kind.plan().burrows().containsKey(cell) || !game.goal().opensExit(game)) {
                return false;
            }
            if (chosen.isEmpty()) {
                picks.burrow(kind.run(), kind.plan(), game.player().length()).ifPresent(chosen::add);
            }
            return !chosen.contains(cell);
        };
        return new HumanBot(game, room.seed(), Optional.of(new Hunter.Wishes(LENGTH_WANTED, shuns)));
    }

    /** Plays a room until it ends or is given up. */
    public void play(Recording room) {
        List<TurnSource> seats = List.of(steering(room));
        while (room.game().status() == Status.PLAYING && room.game().steps() < MOST_STEPS) {
            room.record(room.game().step(seats));
        }
    }
}
