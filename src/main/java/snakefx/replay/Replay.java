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
 * A complete record of a run or a round: its options with any level, its seed, the turns taken, and how it claims to
 * end.
 *
 * @param setup the options, which have a seed of their own only if the run was given one
 * @param turns the turns of each snake
 */
public record Replay(Setup setup, long seed, List<Turns> turns, End end) {
    /** The limit on steps, which is five days of play at the highest speed and takes a few seconds to check. */
    public static final int MAX_STEPS = 10_000_000;

    /**
     * The end that a replay claims. The score is the first snake's. The digest covers every step, so it differs if the
     * same end is reached in another way.
     *
     * @param places each seat's place from 1 on, if this is a finished round of a cup
     */
    public record End(Status status, int steps, int score, OptionalInt winner, String digest, List<Integer> places) {
        public End(Status status, int steps, int score, OptionalInt winner, String digest) {
            this(status, steps, score, winner, digest, List.of());
        }
    }

    /** Returns a replay that claims nothing but its number of steps. The options must have a seed. */
    static Replay unchecked(Setup setup, List<Turns> turns, int steps) {
        return new Replay(setup, setup.drawSeed(), turns, new End(Status.PLAYING, steps, 0, OptionalInt.empty(), ""));
    }

    /** Returns the game before its first step. */
    public Game newGame() {
        return new Game(setup.rules(), seed);
    }

    /** Returns a source for each snake, which takes its recorded turns. */
    public List<TurnSource> sources() {
        return turns.stream().map(each -> each.source(end.steps())).toList();
    }

    /** Describes each claim of this replay that {@code actual} contradicts. */
    public List<String> differencesFrom(Replay actual) {
        var differences = new ArrayList<String>();
        compare("status", it -> it.status().id(), actual, differences);
        compare("steps", End::steps, actual, differences);
        compare("score", End::score, actual, differences);
        compare("digest", End::digest, actual, differences);
        compare("places", End::places, actual, differences);
        if (end.winner().isPresent() && actual.end.winner().isPresent()) {
            compare("winner", it -> it.winner().getAsInt(), actual, differences);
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

    public Replay withSetup(Setup same) {
        return new Replay(same, seed, turns, end);
    }
}
