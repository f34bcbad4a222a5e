package snakefx.content;

import java.util.List;
import java.util.stream.Stream;
import snakefx.content.level.Level;
import snakefx.content.level.LevelReader;
import snakefx.content.perk.Perk;
import snakefx.content.perk.Perks;
import snakefx.engine.Game;
import snakefx.engine.Rules;
import snakefx.engine.TurnSource;
import snakefx.engine.grid.Input;
import snakefx.engine.state.GameView;
import snakefx.engine.twist.TwistSpec;
import snakefx.engine.twist.TwistType;

/**
 * A short game that shows a twist at work, or plays a scene. It is the level {@code demos/<id>.txt}, with one more line
 * for its keys.
 * @param added the twists of a perk, which no level can name
 * @param keys for each step the letter of a turn, or a dot to go straight on, after any bracket for the dash key
 */
public record Demonstration(Setup setup, List<TwistType> added, List<String> keys) implements TurnSource {
    private static final String KEYS = "; keys: ";

    public static Demonstration of(TwistType twist) {
        Demonstration plain = named(twist.id());
        return new Demonstration(
                plain.setup,
                Perks.ALL.stream()
                        .filter(perk -> perk.twist().equals(twist))
                        .flatMap(Perk::twists)
                        .filter(it -> !plain.setup.twists().contains(it))
                        .toList(),
                plain.keys);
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
                List.of(),
                List.of(line.substring(KEYS.length()).split("(?<=[A-Z.])")));
    }

    public Game newGame() {
        Rules rules = setup.rules();
        List<TwistSpec> twists =
                Perks.inOrder(Stream.concat(rules.twists().stream().map(TwistSpec::type), added.stream())
                                .toList())
                        .stream()
                        .map(TwistSpec::of)
                        .toList();
        return new Game(
                added.isEmpty()
                        ? rules
                        : new Rules(
                                rules.board(),
                                rules.starts(),
                                rules.items(),
                                rules.stepMillis(),
                                rules.apples(),
                                rules.goal(),
                                twists),
                setup.drawSeed());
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
