package snakefx.storage;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import snakefx.player.PuzzleProgress;
import snakefx.storage.file.StorageException;

class PuzzlesFormatTest {
    @TempDir
    Path root;

    @Test
    void puzzlesOfEachFormatOpenWhole() throws StorageException {
        var first =
                new PuzzleProgress(Set.of("a-later-puzzle", "first-bite", "one-key"), Set.of("first-bite"), Set.of());
        var second = new PuzzleProgress(
                Set.of("daily-2027-01-01", "daily-2027-01-02"), Set.of("daily-2027-01-01"), Set.of("daily-2027-01-02"));
        new DataFolder(root).puzzles().update(old -> second);

        assertThat(new DataFolder(Path.of("src/test/resources/fixtures/format-1-puzzles"))
                        .puzzles()
                        .read()
                        .value())
                .isEqualTo(first);
        for (Path folder : List.of(Path.of("src/test/resources/fixtures/format-2-puzzles"), root)) {
            assertThat(new DataFolder(folder).puzzles().read().value()).isEqualTo(second);
        }
    }
}
