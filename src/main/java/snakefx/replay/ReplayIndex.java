package snakefx.replay;

import java.util.ArrayList;
import java.util.List;
import snakefx.engine.Game;
import snakefx.engine.TurnSource;
import snakefx.engine.state.Status;

/**
 * The results of playing a replay through once, with copies of its game that make a seek quick.
 *
 * @param steps how many steps the replay really has
 * @param apples the steps in which an apple was eaten
 * @param differences see {@link Replay#differencesFrom}
 * @param snapshots copies of the game, from step 0 on. They are only ever copied, so any thread may seek
 */
public record ReplayIndex(
        Replay replay,
        int steps,
        List<Integer> apples,
        List<String> differences,
        List<TurnSource> sources,
        List<Game> snapshots) {
    private static final int SHORTEST_INTERVAL = 250;
    private static final int MAX_SNAPSHOTS = 200;

    /** Bounds the memory of all snapshots together, since each takes about two bits a cell. */
    private static final int MAX_CELLS = 64_000_000;

    /** Returns an index at once. It trusts the replay's claims, and every seek in it starts from step 0. */
    public static ReplayIndex unchecked(Replay replay) {
        return new ReplayIndex(
                replay, replay.end().steps(), List.of(), List.of(), replay.sources(), List.of(replay.newGame()));
    }

    /**
     * Plays the whole replay.
     *
     * @throws InterruptedException if the thread is interrupted meanwhile
     */
    public static ReplayIndex of(Replay replay) throws InterruptedException {
        int count = Math.min(MAX_SNAPSHOTS, MAX_CELLS / replay.setup().size().area());
        int interval = Math.max(SHORTEST_INTERVAL, replay.end().steps() / count);
        var playback = new Playback(replay);
        var snapshots = new ArrayList<>(List.of(playback.game().copy()));
        while (!playback.hasEnded()) {
            stopIfInterrupted();
            snapshots.add(
                    playback.runTo(playback.game().steps() + interval).game().copy());
        }
        return new ReplayIndex(
                replay,
                playback.game().steps(),
                playback.recording().appleSteps(),
                playback.differences(),
                replay.sources(),
                List.copyOf(snapshots));
    }

    /**
     * Returns a separate game that has taken this many steps, or has ended before that.
     *
     * @throws InterruptedException if the thread is interrupted meanwhile
     */
    public Game seek(int step) throws InterruptedException {
        Game game = snapshots.stream()
                .filter(snapshot -> snapshot.steps() <= step)
                .reduce(snapshots.get(0), (earlier, later) -> later)
                .copy();
        while (game.steps() < Math.min(step, steps) && game.status() == Status.PLAYING) {
            stopIfInterrupted();
            game.step(sources);
        }
        return game;
    }

    private static void stopIfInterrupted() throws InterruptedException {
        if (Thread.interrupted()) {
            throw new InterruptedException();
        }
    }
}
