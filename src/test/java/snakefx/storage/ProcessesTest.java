package snakefx.storage;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import snakefx.player.Score;
import snakefx.player.ScoreBook;
import snakefx.storage.file.StorageException;
import snakefx.testing.Jvm;
import snakefx.testing.Runs;

/** Real processes on one data folder. */
class ProcessesTest {
    @TempDir
    static Path scratch;

    @TempDir
    Path root;

    /** Loading Jackson would be most of each process's life. */
    @BeforeAll
    static void archiveClasses() throws Exception {
        Path list = scratch.resolve("list");
        save("-XX:DumpLoadedClassList=" + list, scratch, "trial", 2).waitFor();
        Process dump = Jvm.with(
                        "-Xshare:dump",
                        "-XX:SharedClassListFile=" + list,
                        "-XX:SharedArchiveFile=" + scratch.resolve("archive"),
                        "-cp",
                        jackson())
                .start();
        dump.getInputStream().readAllBytes();
        dump.waitFor();
    }

    /** Saves scores one by one, and prints the id of each once it is saved. */
    public static final class Saver {
        private Saver() {}

        public static void main(String[] args) throws StorageException {
            JsonFile<ScoreBook> file = new DataFolder(Path.of(args[0])).scores();
            for (int i = 0; i < Integer.parseInt(args[2]); i++) {
                Score score = Runs.run(args[1] + "-" + i, 1);
                file.update(book -> book.with(score));
                System.out.println(score.id());
            }
        }
    }

    /** The system property {@code kills} makes the run longer. */
    @Test
    void killsWhileSavingLoseNoSavedScore() throws Exception {
        var random = new Random(1);
        var saved = new ArrayList<String>();
        for (int kill = 0; kill < Integer.getInteger("kills", 25); kill++) {
            Process saver = saver("kill" + kill, Integer.MAX_VALUE);
            try (BufferedReader ids = saver.inputReader()) {
                saved.add(ids.readLine());
                Thread.sleep(random.nextInt(40));
                // Through the handle, which leaves the pipe open for what was printed last.
                saver.toHandle().destroyForcibly();
                saver.waitFor();
                ids.lines().forEach(saved::add);
            }

            assertThat(stored()).containsAll(saved);
        }
    }

    @Test
    void twoProcessesThatSaveAtOnceLoseNone() throws Exception {
        Process one = saver("one", 50);
        Process other = saver("other", 50);

        assertThat(one.waitFor()).isZero();
        assertThat(other.waitFor()).isZero();
        assertThat(stored()).hasSize(100);
    }

    private Process saver(String name, int scores) throws IOException {
        return save("-XX:SharedArchiveFile=" + scratch.resolve("archive"), root, name, scores);
    }

    private static Process save(String option, Path folder, String name, int scores) throws IOException {
        String classes = String.join(File.pathSeparator, jackson(), "target/classes", "target/test-classes");
        return Jvm.with(
                        option,
                        "-cp",
                        classes,
                        Saver.class.getName(),
                        folder.toString(),
                        name,
                        Integer.toString(scores))
                .start();
    }

    private static String jackson() {
        return Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
                .filter(jar -> jar.contains("jackson"))
                .collect(Collectors.joining(File.pathSeparator));
    }

    private List<String> stored() throws StorageException {
        ReadResult<ScoreBook> reading = new DataFolder(root).scores().read();
        assertThat(reading.warning()).isEmpty();
        return reading.value().runs().stream().map(Score::id).toList();
    }
}
