package snakefx.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import snakefx.engine.grid.Direction;

/** Keys and steps written as text, such as {@code ..U.}. */
public final class KeyScript {
    /** A key, or empty for a step. */
    private final List<Optional<Direction>> actions = new ArrayList<>();

    /** Throws an {@link IllegalArgumentException} that points at the first character it cannot read. */
    public KeyScript(String text) {
        int[] keys = text.codePoints().toArray();
        for (int i = 0; i < keys.length; i++) {
            switch (keys[i]) {
                case 'U', 'u' -> press(Direction.UP);
                case 'D', 'd' -> press(Direction.DOWN);
                case 'L', 'l' -> press(Direction.LEFT);
                case 'R', 'r' -> press(Direction.RIGHT);
                case '.' -> actions.add(Optional.empty());
                default -> {
                    if (!Character.isWhitespace(keys[i]) && !Character.isSpaceChar(keys[i])) {
                        throw new IllegalArgumentException("'%s' at position %d is not U, D, L, R or a dot"
                                .formatted(Character.toString(keys[i]), i + 1));
                    }
                }
            }
        }
    }

    public void play(Consumer<Direction> press, Runnable step) {
        actions.forEach(action -> action.ifPresentOrElse(press, step));
    }

    private void press(Direction key) {
        actions.add(Optional.of(key));
    }
}
