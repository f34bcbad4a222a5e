package snakefx.content;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import snakefx.common.Identified;
import snakefx.common.Ids;
import snakefx.content.level.Level;
import snakefx.content.level.LevelReader;

/** A puzzle that ships with the game. It is the file {@code puzzles/<id>.txt}. */
public record Puzzle(String id) implements Identified {
    public static final int PER_SET = 6;

    /** The puzzles in their order. Each six are a set. */
    public static final List<Puzzle> ALL = Stream.of(
                    "first-bite",
                    "far-side",
                    "turning-room",
                    "tail-chaser",
                    "swiss-roll",
                    "two-floors",
                    "special-delivery",
                    "long-way-round",
                    "over-the-edge",
                    "back-to-front",
                    "shunting-yard",
                    "three-parcels",
                    "latchkey",
                    "one-key",
                    "second-thoughts",
                    "strongroom",
                    "two-wings",
                    "three-locks",
                    "first-skates",
                    "stepping-through",
                    "twin-lakes",
                    "two-loops",
                    "skating-school",
                    "figure-skater",
                    "cold-storage",
                    "gatehouse",
                    "goods-entrance",
                    "heads-or-tails",
                    "round-trip",
                    "last-supper")
            .map(Puzzle::new)
            .toList();

    /** Returns the built-in puzzle that a level is, if it is one. */
    public static Optional<Puzzle> of(Level level) {
        return Ids.find(ALL, BuiltInLevels.idFor(level.name()))
                .filter(puzzle -> puzzle.level().equals(level));
    }

    public Level level() {
        return LevelReader.builtIn("puzzles", id);
    }

    public Setup setup() {
        return Setup.of(Mode.CLASSIC, level());
    }

    /** Returns the puzzle's place among all. The count starts at 1. */
    public int number() {
        return ALL.indexOf(this) + 1;
    }

    public int fewestMoves() {
        return level().keys().puzzle().orElseThrow();
    }
}
