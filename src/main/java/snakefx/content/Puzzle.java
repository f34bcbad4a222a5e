package snakefx.content;

import java.util.List;
import java.util.Optional;
import snakefx.common.Identified;
import snakefx.common.Ids;
import snakefx.content.level.Level;
import snakefx.content.level.LevelReader;
import snakefx.content.level.Pack;

/**
 * A puzzle of the pack in {@code puzzles/}.
 *
 * @param number the puzzle's place among all. The count starts at 1
 */
public record Puzzle(String id, int number) implements Identified {
    private static final String FOLDER = "puzzles";

    /** Each chapter of the pack is a set. */
    public static final Pack PACK = Pack.builtIn(FOLDER);

    public static final List<Puzzle> ALL = PACK.entries((id, number, set) -> new Puzzle(id, number));

    /** Returns the built-in puzzle that a level is, if it is one. */
    public static Optional<Puzzle> of(Level level) {
        return Ids.find(ALL, BuiltInLevels.idFor(level.name()))
                .filter(puzzle -> puzzle.level().equals(level));
    }

    public Level level() {
        return LevelReader.builtIn(FOLDER, id);
    }

    public Setup setup() {
        return Setup.of(Mode.CLASSIC, level());
    }

    public int fewestMoves() {
        return level().keys().puzzle().orElseThrow();
    }
}
