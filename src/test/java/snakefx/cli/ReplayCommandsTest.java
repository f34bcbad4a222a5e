package snakefx.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import snakefx.cli.Shell.Result;
import snakefx.storage.ReplayFiles;
import snakefx.storage.file.StorageException;

class ReplayCommandsTest {
    private final Shell shell = new Shell();

    @TempDir
    Path folder;

    private Path file;
    private Result recorded;

    @BeforeEach
    void record() {
        file = folder.resolve("run.json");
        recorded = shell.run("sim", "--seed", 42, "--keys", ".........U..L.", "--json", "--record", file);
    }

    @Test
    void verifyPrintsWhatSimPrinted() {
        assertThat(shell.run("verify", file, "--json")).isEqualTo(recorded);
        assertThat(recorded.code()).isZero();
    }

    @Test
    void replayOpensTheViewer() throws StorageException {
        shell.run("replay", file);

        assertThat(shell.opened).isEqualTo(ReplayFiles.read(file));
    }

    @Test
    void aReplayHoldsItsLevel() throws IOException {
        Path level = Files.writeString(folder.resolve("level.txt"), "; goal: 1\n>@.*\n.#..");
        shell.run("sim", "--level", level, "--keys", "..", "--record", file);

        Files.delete(level);

        assertThat(shell.run("verify", file).out()).endsWith("won, step 2\n");
    }

    @Test
    void tenThousandStepsThatEachTurnTakeUnder30Kilobytes() throws IOException {
        shell.run("sim", "--seed", 1, "--keys", "U.L.D.R.".repeat(2500), "--record", file);

        assertThat(shell.run("verify", file).out()).endsWith("playing, step 10000\n");
        assertThat(Files.size(file)).isLessThan(30_000);
    }

    /** These files are of a released format. They never change, and must always end as they claim. */
    @ParameterizedTest
    @CsvSource({"classic", "meadow", "wrap", "orchard", "pocket", "level"})
    void replaysOfFormat1PlayAsTheyWereRecorded(String name) throws IOException {
        Result result = shell.run("verify", "src/test/resources/fixtures/format-1/replays/" + name + ".json", "--json");

        assertThat(result.err()).isEmpty();
        assertThat(result.json().get("score").intValue()).isGreaterThan(9);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "score" : 1        | "score" : 2           | score: claimed 2, played 1
            "seed" : 42        | "seed" : 43           | digest: claimed
            "9U1L"             | "9D1L"                | digest: claimed
            "9U1L"             | "3L5U1L"              | turns: it lists one that the snake cannot take
            "speed" : 5        | "speed" : 9           | digest: claimed
            "playing"          | "won"                 | status: claimed won, played playing
            "steps" : 12       | "steps" : 500         | steps: claimed 500, played 25
            "steps" : 12       | "steps" : 9000000000  | claims 9000000000 steps, and the limit is 10,000,000
            "9U1L"             | "9U1#"                | turns cannot be read at character 4
            "format" : 3       | "format" : 9          | newer version
            "rulesVersion" : 3 | "rulesVersion" : 4    | newer version
            "rulesVersion"     | "something"           | is not a replay that can be played: 'rulesVersion' is missing
            ]                  | ''                    | not JSON
            """)
    void aChangedReplayFailsWithItsCause(String before, String after, String cause) throws IOException {
        Files.writeString(file, Files.readString(file).replace(before, after));

        Result result = shell.run("verify", file);

        assertThat(result.code()).isEqualTo(1);
        assertThat(result.err()).contains(file.toString(), cause).hasLineCount(1);
    }

    @Test
    void aFileThatIsCutOffAnywhereIsRefused() throws IOException {
        String whole = Files.readString(file);
        for (int length = 2; length < whole.length(); length += 7) {
            Files.writeString(file, whole.substring(0, length));

            assertThat(shell.run("replay", file).err()).as("at " + length).contains("it is cut off");
        }
        assertThat(shell.opened).isEmpty();
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void anEndlessInputIsRefusedAtTheSizeLimit() {
        assertThat(shell.run("verify", "/dev/zero").err()).contains("larger than 64 MB");
    }

    @Test
    void continueTakesNoGameOptions() {
        assertThat(shell.run("play", "--continue", "--speed", 3).code()).isEqualTo(2);
        assertThat(shell.run("terminal", "--continue").code()).isZero();
    }
}
