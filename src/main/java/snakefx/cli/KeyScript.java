package snakefx.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import snakefx.engine.TurnSource;
import snakefx.engine.grid.Input;
import snakefx.replay.Recording;
import snakefx.session.Seats;

/** Keys and steps written as text, such as {@code ..U.}. */
public final class KeyScript {
    /** The actions in order. Each is a key, or empty for a step. */
    private final List<Optional<? extends Input>> actions = new ArrayList<>();

    /**
     * Reads a script.
     *
     * @throws IllegalArgumentException with the position of the first character that cannot be read
     */
    public KeyScript(String text) {
        int[] keys = text.codePoints().toArray();
        for (int i = 0; i < keys.length; i++) {
            Optional<? extends Input> key = Input.ofLetter(Character.toUpperCase(keys[i]));
            if (key.isPresent() || keys[i] == '.') {
                actions.add(key);
            } else if (!Character.isWhitespace(keys[i]) && !Character.isSpaceChar(keys[i])) {
                throw new IllegalArgumentException("'%s' at position %d is not U, D, L, R, 1, 2, 3, a bracket or a dot"
                        .formatted(Character.toString(keys[i]), i + 1));
            }
        }
    }

    public void play(Consumer<Input> press, Runnable step) {
        actions.forEach(action -> action.ifPresentOrElse(press, step));
    }

    /** Plays the script as the first snake of a game, and records it. */
    public void play(Recording run) {
        List<TurnSource> seats = Seats.of(run);
        play(key -> run.game().steer(0, key), () -> run.record(run.game().step(seats)));
    }
}
