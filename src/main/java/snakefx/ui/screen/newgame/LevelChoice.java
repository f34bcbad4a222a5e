package snakefx.ui.screen.newgame;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import snakefx.common.Refusal;
import snakefx.content.MatchBoards;
import snakefx.content.level.Level;
import snakefx.profile.LevelFile;

/**
 * One entry of the new game screen's list of levels.
 *
 * @param level empty for the open field, and for a file that is refused
 * @param file the level's file, if the level is one of the player's own
 */
record LevelChoice(String name, Optional<Level> level, Optional<Path> file, Optional<Refusal> error) {
    static final LevelChoice OPEN = new LevelChoice("", Optional.empty(), Optional.empty(), Optional.empty());

    static LevelChoice of(Level level) {
        return new LevelChoice(level.name(), Optional.of(level), Optional.empty(), Optional.empty());
    }

    static LevelChoice of(LevelFile found) {
        Optional<Path> file = Optional.of(found.path());
        return found instanceof LevelFile.Good good
                ? new LevelChoice(good.level().name(), Optional.of(good.level()), file, Optional.empty())
                : new LevelChoice(
                        String.valueOf(found.path().getFileName()),
                        Optional.empty(),
                        file,
                        Optional.of(((LevelFile.Bad) found).cause()));
    }

    /**
     * Returns the level as the options play it. A board for matches is whole, and any other level is only a board.
     */
    Optional<Level> played() {
        return level.map(it -> MatchBoards.all().contains(it) ? it : it.bare());
    }

    /**
     * Returns the open field, some levels of the game and then the player's own levels, which are thus one step back
     * from the first entry.
     */
    static List<LevelChoice> all(List<Level> builtIn, List<LevelFile> own) {
        return Stream.of(
                        Stream.of(OPEN),
                        builtIn.stream().map(LevelChoice::of),
                        own.stream().map(LevelChoice::of))
                .flatMap(choices -> choices)
                .toList();
    }

    /** Returns whether this choice has the other's file or, if the other has no file, plays the same. */
    boolean matches(LevelChoice other) {
        return other.file.isPresent()
                ? file.equals(other.file)
                : error.isEmpty() && level.map(Level::bare).equals(other.level.map(Level::bare));
    }
}
