package snakefx.content.level;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import snakefx.common.Ids;
import snakefx.content.look.Theme;

/** Chapters of levels, as the {@code pack.json} of their folder lists them. */
public record Pack(List<Chapter> chapters) {
    /** Some levels that belong together, by the names of their files without the ending. */
    public record Chapter(Theme theme, List<String> levels) {}

    /** Makes something of a level from its id, its number in the pack, which starts at 1, and its chapter. */
    public interface EntryMaker<T> {
        T make(String id, int number, Chapter chapter);
    }

    /** Reads a pack that ships inside the game. */
    public static Pack builtIn(String folder) {
        try (InputStream in = Pack.class.getResourceAsStream("/snakefx/" + folder + "/pack.json")) {
            return new Pack(new ObjectMapper()
                    .readTree(in)
                    .path("chapters")
                    .valueStream()
                    .map(chapter -> new Chapter(
                            Ids.parse(Theme.values(), chapter.path("theme").asText()),
                            chapter.path("levels")
                                    .valueStream()
                                    .map(file -> LevelReader.nameOf(Path.of(file.asText())))
                                    .toList()))
                    .toList());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Returns an entry for each level, in the order of play. */
    public <T> List<T> entries(EntryMaker<T> maker) {
        var entries = new ArrayList<T>();
        chapters.forEach(chapter ->
                chapter.levels().forEach(id -> entries.add(maker.make(id, entries.size() + 1, chapter))));
        return List.copyOf(entries);
    }
}
