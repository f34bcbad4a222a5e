package snakefx.content.level;

import static snakefx.common.RefusalException.require;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.Set;
import java.util.stream.Stream;
import snakefx.common.Ids;
import snakefx.common.Range;
import snakefx.common.Refusal;
import snakefx.common.RefusalException;
import snakefx.content.goal.Rival;
import snakefx.content.look.Theme;
import snakefx.content.twist.Exit;
import snakefx.content.twist.Twists;
import snakefx.engine.grid.Edges;
import snakefx.engine.twist.LevelMark;
import snakefx.engine.twist.TwistType;

/**
 * The values that a level's comment lines set.
 *
 * @param goal the number of apples that wins, or that opens the exit
 * @param catches the number of creatures that wins, or that opens the exit
 * @param par what earns three stars: the seconds, or the apples in a level for surviving
 * @param survive the seconds that the player has to stay alive
 * @param rival the strength of the bot that races the player to the goal
 * @param puzzle the fewest moves, if the level is a puzzle
 * @param hint a line that the ready board shows, or a puzzle's first hint
 * @param lesson a rule that a puzzle teaches, which it shows unasked
 * @param warnings the lines that look like keys and are ignored, each with its number and the reason
 */
public record LevelKeys(
        Optional<String> name,
        Optional<Edges> edges,
        OptionalInt speed,
        OptionalInt apples,
        Set<TwistType> twists,
        OptionalLong seed,
        OptionalInt goal,
        OptionalInt catches,
        OptionalInt par,
        OptionalInt survive,
        Optional<Rival> rival,
        OptionalInt puzzle,
        Optional<Theme> theme,
        Optional<String> author,
        Optional<String> hint,
        Optional<String> lesson,
        List<Refusal> warnings) {
    private static final List<String> OF_VERSION_1 =
            List.of("name", "edges", "speed", "apples", "twists", "seed", "goal", "par", "theme", "author", "hint");
    private static final List<String> ALL = Stream.concat(
                    OF_VERSION_1.stream(), Stream.of("survive", "rival", "puzzle", "catch", "lesson", Legend.KEY))
            .toList();
    private static final Range POSITIVE = new Range(1, 1_000_000);

    /** Reads the keys. Under rules version 1, those that would change the game stay comments. */
    static LevelKeys read(List<String> lines, Set<LevelMark> marks, int rulesVersion) {
        var keys = new KeyLines(lines, rulesVersion == 1 ? OF_VERSION_1 : ALL);
        Optional<Edges> edges = keys.strict("edges", text -> Ids.parse(Edges.values(), text));
        Optional<Integer> speed = keys.strict("speed", Range.SPEED::parse);
        Optional<Integer> apples = keys.strict("apples", Range.APPLES::parse);
        Set<TwistType> twists = keys.strict("twists", Twists::parse).orElse(Set.of());
        Optional<Long> seed = keys.strict("seed", LevelKeys::seed);
        Optional<Integer> goal = keys.strict("goal", POSITIVE::parse);
        boolean hasExit = marks.contains(LevelMark.of(Exit.CLOSED));
        Optional<Integer> survive = keys.lenient("survive", text -> {
            require(!hasExit, "key.exit");
            return POSITIVE.parse(text);
        });
        Optional<Rival> rival = keys.lenient("rival", text -> {
            require(!hasExit && survive.isEmpty(), "key.other-goal");
            require(goal.isPresent(), "key.race");
            return Ids.parse(Rival.BOTS, text);
        });
        Optional<Integer> puzzle = keys.lenient("puzzle", text -> {
            require(survive.isEmpty() && rival.isEmpty(), "puzzle.clock");
            Marks.unfitForAPuzzle(twists, marks).ifPresent(reason -> {
                throw new RefusalException(reason);
            });
            return POSITIVE.parse(text);
        });
        keys.lenient(Legend.KEY, Legend::parse);
        Optional<Integer> catches = keys.lenient("catch", text -> {
            require(marks.stream().anyMatch(mark -> mark.type().isCreature()), "key.creatures");
            require(goal.isEmpty() && survive.isEmpty() && Marks.bossOf(marks).isEmpty(), "key.has-goal");
            return POSITIVE.parse(text);
        });
        return new LevelKeys(
                text(keys, "name"),
                edges,
                unboxed(speed),
                unboxed(apples),
                twists,
                seed.map(OptionalLong::of).orElse(OptionalLong.empty()),
                unboxed(goal),
                unboxed(catches),
                unboxed(keys.strict("par", POSITIVE::parse)),
                unboxed(survive),
                rival,
                unboxed(puzzle),
                keys.lenient("theme", text -> Ids.parse(Theme.values(), text.replace(' ', '-'))),
                text(keys, "author"),
                text(keys, "hint"),
                text(keys, "lesson"),
                keys.warnings());
    }

    private static Optional<String> text(KeyLines keys, String key) {
        return keys.strict(key, text -> text).filter(text -> !text.isEmpty());
    }

    private static OptionalInt unboxed(Optional<Integer> number) {
        return number.map(OptionalInt::of).orElse(OptionalInt.empty());
    }

    private static long seed(String text) {
        try {
            return Long.parseLong(text);
        } catch (NumberFormatException e) {
            throw new RefusalException("seed", text);
        }
    }
}
