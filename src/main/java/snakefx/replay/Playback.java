package snakefx.replay;

import java.util.List;
import snakefx.engine.Game;
import snakefx.engine.TurnSource;
import snakefx.engine.state.Status;

/** Plays a replay through the engine and records it anew, to check it or to continue it. */
public final class Playback {
    private final Replay replay;
    private final Recording recording;
    private final List<TurnSource> sources;

    public Playback(Replay replay) {
        this.replay = replay;
        this.recording = new Recording(replay.setup(), replay.seed());
        this.sources = replay.sources();
    }

    public static Playback toEnd(Replay replay) {
        return new Playback(replay).runTo(replay.end().steps());
    }

    /** Plays up to a step, or to the end if that comes first. */
    public Playback runTo(int step) {
        while (game().steps() < step && !hasEnded()) {
            recording.record(game().step(sources));
        }
        return this;
    }

    public boolean hasEnded() {
        return game().status() != Status.PLAYING
                || game().steps() >= replay.end().steps();
    }

    public Game game() {
        return recording.game();
    }

    /** Returns the game as it really played out. A run is continued by playing on in it. */
    public Recording recording() {
        return recording;
    }

    /** Returns what the replay claims wrongly, once it has been played to its end. */
    public List<String> differences() {
        return replay.differencesFrom(recording.replay());
    }
}
