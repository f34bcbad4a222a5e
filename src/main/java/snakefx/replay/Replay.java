package snakefx.replay;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Function;
import snakefx.content.Setup;
import snakefx.engine.Game;
import snakefx.engine.TurnSource;
import snakefx.engine.state.Status;

/**
 * A run or a round, whole: its options with any level, its seed, the turns taken, and how it claims to end.
 *
 * @param setup has a seed of its own only if the run was given one
 * @param turns for each snake
 */
public record Replay(Setup setup, long seed, List<Turns> turns, End end) {
    /** Five days of play at the highest speed, and a few seconds' work to check. */
    public static final int MAX_STEPS = 10_000_000;

    /** The score is the first snake's. The digest covers every step, so it differs when the way there does. */
    public record End(Status status, int steps, int score, OptionalInt winner, String digest) {}

    /** Returns the game before its first step. */
    public Game newGame() {
        return new Game(setup.rules(), seed);
    }

    /** Returns a source for each snake, which takes its recorded turns. */
    public List<TurnSource> sources() {
        return turns.stream().map(each -> each.source(end.steps())).toList();
    }

    /** Names each part of this replay's claims that {@code actual} does not bear out. */
    public List<String> differencesFrom(Replay actual) {
        var differences = new ArrayList<String>();
        compare("status", it -> it.status().id(), actual, differences);
        compare("steps", End::steps, actual, differences);
        compare("score", End::score, actual, differences);
        compare("digest", End::digest, actual, differences);
        if (setup.isMatch()) {
            compare("winner", it -> it.winner().isPresent() ? it.winner().getAsInt() : "none", actual, differences);
        }
        if (differences.isEmpty() && !turns.equals(actual.turns)) {
            differences.add("turns: it lists one that the snake cannot take");
        }
        return differences;
    }

    private void compare(String part, Function<End, Object> value, Replay actual, List<String> differences) {
        if (!value.apply(end).equals(value.apply(actual.end))) {
            differences.add(part + ": claimed " + value.apply(end) + ", played " + value.apply(actual.end));
        }
    }
}
