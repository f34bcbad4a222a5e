package snakefx.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import snakefx.engine.Direction;
import snakefx.engine.Game;

/** Keys and steps written as text, such as {@code ..U.}. */
public final class KeyScript {
    private final List<Consumer<Game>> actions = new ArrayList<>();

    /** Throws an {@link IllegalArgumentException} that points at the first character it cannot read. */
    public KeyScript(String text) {
        int[] keys = text.codePoints().toArray();
        for (int i = 0; i < keys.length; i++) {
            switch (keys[i]) {
                case 'U', 'u' -> press(Direction.UP);
                case 'D', 'd' -> press(Direction.DOWN);
                case 'L', 'l' -> press(Direction.LEFT);
                case 'R', 'r' -> press(Direction.RIGHT);
                case '.' -> actions.add(Game::step);
                default -> {
                    if (!Character.isWhitespace(keys[i]) && !Character.isSpaceChar(keys[i])) {
                        throw new IllegalArgumentException("'%s' at position %d is not U, D, L, R or a dot"
                                .formatted(Character.toString(keys[i]), i + 1));
                    }
                }
            }
        }
    }

    public void playOn(Game game) {
        actions.forEach(action -> action.accept(game));
    }

    private void press(Direction key) {
        actions.add(game -> game.steer(0, key));
    }
}
