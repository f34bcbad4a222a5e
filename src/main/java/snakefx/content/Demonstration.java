package snakefx.content;

import java.util.List;
import snakefx.content.level.Level;
import snakefx.content.level.LevelReader;
import snakefx.engine.Game;
import snakefx.engine.TurnSource;
import snakefx.engine.grid.Input;
import snakefx.engine.state.GameView;
import snakefx.engine.twist.TwistType;

/**
 * A short game that shows a twist at work, or plays a scene. It is the level {@code demos/<id>.txt}, with one more line
 * for its keys.
 * @param keys for each step the letter of a turn, or a dot to go straight on, after any bracket for the dash key
 */
public record Demonstration(Setup setup, List<String> keys) implements TurnSource {
    private static final String KEYS = "; keys: ";

    public static Demonstration of(TwistType twist) {
        return named(twist.id());
    }

    static Demonstration named(String id) {
        Level level = LevelReader.builtIn("demos", id);
        String line = level.text()
                .lines()
                .filter(it -> it.startsWith(KEYS))
                .findFirst()
                .orElseThrow();
        return new Demonstration(
                Setup.of(Mode.CLASSIC, level),
                List.of(line.substring(KEYS.length()).split("(?<=[A-Z.])")));
    }

    public Game newGame() {
        return new Game(setup.rules(), setup.drawSeed());
    }

    @Override
    public List<Input> inputs(GameView game) {
        return Input.ofLetters(keys.get(game.steps()).replace(".", ""));
    }

    @Override
    public boolean isReady(GameView game) {
        return game.steps() < keys.size();
    }
}
