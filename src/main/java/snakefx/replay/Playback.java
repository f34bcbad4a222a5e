package snakefx.replay;

import java.util.List;
import java.util.function.BooleanSupplier;
import snakefx.engine.TurnSource;
import snakefx.engine.state.GameEvent;
import snakefx.engine.state.GameView;
import snakefx.engine.state.Status;

/** A replay being played through the engine. It only goes forwards: going back is starting again, which is quick. */
public final class Playback {
    private final Replay replay;
    private final Recording recording;
    private final List<TurnSource> pilots;

    public Playback(Replay replay) {
        this.replay = replay;
        this.recording = new Recording(replay.setup(), replay.seed());
        this.pilots = replay.turns().stream().map(Turns::pilot).toList();
    }

    public static Playback toEnd(Replay replay) {
        return new Playback(replay).runTo(replay.end().steps(), () -> false);
    }

    /** Stops short at the replay's end, or once {@code cancelled} says so. */
    public Playback runTo(int step, BooleanSupplier cancelled) {
        while (game().steps() < step && !ended() && !cancelled.getAsBoolean()) {
            step();
        }
        return this;
    }

    public List<GameEvent> step() {
        if (ended()) {
            return List.of();
        }
        for (int snake = 0; snake < pilots.size(); snake++) {
            recording.ask(snake, pilots.get(snake));
        }
        return recording.step();
    }

    public boolean ended() {
        return game().status() != Status.PLAYING
                || game().steps() >= replay.end().steps();
    }

    public GameView game() {
        return recording.game();
    }

    /** The game as it was really played. A run is continued by playing on in it. */
    public Recording recording() {
        return recording;
    }

    /** At the end: what the replay claims wrongly. */
    public List<String> differences() {
        return replay.differencesFrom(recording.replay());
    }
}
