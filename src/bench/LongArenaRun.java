import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import snakefx.bot.Bots;
import snakefx.content.Arena;
import snakefx.content.goal.Rival;
import snakefx.engine.Game;
import snakefx.engine.TurnSource;
import snakefx.engine.state.GameEvent;
import snakefx.replay.Recording;
import snakefx.session.Seats;
import snakefx.storage.DataFolder;
import snakefx.storage.file.StorageException;
import snakefx.storage.format.UnfinishedRun;

/**
 * Leaves an unfinished run of 20 minutes in the arena in a data folder, to be continued or watched. A bot steers for
 * the player, and whenever it dies the last stretch is played again by bots with other whims. {@code docs/arena.md}
 * says how to run it.
 */
public final class LongArenaRun {
    private static final int STRETCH = 100;

    private LongArenaRun() {}

    public static void main(String[] args) throws StorageException {
        var run = new Recording(new Arena(30, Rival.MEDIUM).setup(), 1);
        var stretches = new ArrayList<List<List<GameEvent>>>();
        var ends = new ArrayList<>(List.of(run.game().copy()));
        int farthest = 0;
        int deaths = 0;
        for (int attempt = 0; ends.get(ends.size() - 1).millis() < TimeUnit.MINUTES.toMillis(20); attempt++) {
            Game game = ends.get(ends.size() - 1).copy();
            List<TurnSource> seats =
                    Seats.of(Seats.bot(Rival.HARD, 0, new Bots(game, attempt)), run.setup(), game, attempt);
            List<List<GameEvent>> steps =
                    Stream.generate(() -> game.step(seats)).limit(STRETCH).toList();
            if (game.player().alive()) {
                stretches.add(steps);
                ends.add(game);
                deaths = stretches.size() > farthest ? 0 : deaths;
                farthest = Math.max(farthest, stretches.size());
            } else {
                // The snake may have been shut in long before, so each further death goes farther back.
                int kept = Math.max(0, Math.min(stretches.size(), farthest - deaths++ / 4));
                stretches.subList(kept, stretches.size()).clear();
                ends.subList(kept + 1, ends.size()).clear();
            }
        }
        stretches.stream().flatMap(List::stream).forEach(events -> repeat(events, run));
        new DataFolder(Path.of(args[0]))
                .unfinished()
                .write(UUID.randomUUID().toString(), new UnfinishedRun(run.replay(), Instant.now(), true));
        System.out.println(run.replay().end());
    }

    private static void repeat(List<GameEvent> events, Recording run) {
        for (GameEvent event : events) {
            if (event instanceof GameEvent.Acted acted) {
                run.game().turn(acted.snake(), acted.input());
            }
        }
        run.record(run.game().step());
    }
}
