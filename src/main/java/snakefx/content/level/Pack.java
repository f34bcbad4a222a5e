package snakefx.content.level;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import snakefx.common.Identified;
import snakefx.common.Refusal;
import snakefx.content.look.Theme;

/**
 * Chapters of levels, as a {@code pack.json} lists them.
 *
 * @param entries the levels in the order of play
 * @param problems why each listed level that is not among them was left out
 */
public record Pack(String id, String name, Optional<String> author, List<Entry> entries, List<Refusal> problems)
        implements Identified {
    public static final String INDEX = "pack.json";

    /** Some levels that share a map, or a set of puzzles. The count starts at 1. */
    public record Chapter(int number, String name, Theme theme) {}

    /** A place on a chapter's map, in hundredths of its width and its height. */
    public record Place(int x, int y) {}

    /**
     * A level in its pack.
     *
     * @param id what the player's progress is kept under. In a player's pack it is {@code PACK/LEVEL}
     * @param number its place in the pack. The count starts at 1
     * @param isMain whether it lies on the main path. A side path leads off the last level before it that does
     */
    public record Entry(String id, int number, Chapter chapter, boolean isMain, Place place, Supplier<Level> level) {}

    /** Reads a pack that ships inside the game. Each of its levels is read when it is first needed. */
    public static Pack builtIn(String folder) {
        try (InputStream in = Pack.class.getResourceAsStream("/snakefx/" + folder + "/" + INDEX)) {
            return PackIndex.parse(in.readAllBytes())
                    .toPack("", file -> () -> LevelReader.builtIn(folder, PackIndex.idOf(file)));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public List<Chapter> chapters() {
        return entries.stream().map(Entry::chapter).distinct().toList();
    }

    /** Returns whether the pack is played as a list of puzzles, and not on a map. */
    public boolean hasPuzzles() {
        return entries.get(0).level().get().isPuzzle();
    }
}
