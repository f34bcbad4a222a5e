package snakefx.content;

import java.util.Locale;
import java.util.Optional;
import snakefx.common.Ids;
import snakefx.content.level.Level;
import snakefx.content.level.LevelId;

/** Recognises the mazes, the puzzles and the boards for matches that ship with the game. */
public final class BuiltInLevels {
    private BuiltInLevels() {}

    /** Returns the id that a maze or a puzzle of this name has. */
    public static String idFor(String name) {
        return name.toLowerCase(Locale.ROOT).replace(' ', '-');
    }

    /** Returns the built-in level that has this name and this board, with its goal or in free play. */
    public static Optional<Level> original(LevelId level) {
        return byId(idFor(level.name()))
                .filter(original ->
                        original.id().equals(level) || original.bare().id().equals(level));
    }

    public static Optional<Level> byId(String id) {
        return Ids.find(Maze.ALL, id)
                .map(Maze::level)
                .or(() -> Puzzle.byId(id).map(Puzzle::level))
                .or(() -> MatchBoards.byId(id));
    }
}
