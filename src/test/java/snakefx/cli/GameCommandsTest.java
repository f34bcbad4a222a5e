package snakefx.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import snakefx.cli.Shell.Result;
import snakefx.content.Mode;
import snakefx.content.Setup;
import snakefx.engine.grid.Size;

class GameCommandsTest {
    private final Shell shell = new Shell();

    @TempDir
    Path folder;

    @Test
    void simPrintsTheBoard() {
        assertThat(shell.run("sim", "--mode", "meadow", "--keys", "..U.")).isEqualTo(new Result(0, """
                Score: 0
                +----------------+
                |                |
                |     S          |
                |     S     *    |
                |                |
                |                |
                +----------------+
                playing, step 3
                """, ""));
    }

    @Test
    void simPrintsJson() throws IOException {
        Result result = shell.run("sim", "--mode", "MEADOW", "--keys", ". .\nu.", "--seed", 42, "--json");

        assertThat(result.json()).isEqualTo(new Result(0, """
                {"status": "playing", "steps": 3, "millis": 600, "score": 0, "width": 16, "height": 5, "seed": 42,
                 "edges": "solid", "alive": true,
                 "snake": [[5, 1], [5, 2]], "apples": [[11, 2]], "walls": []}""", "").json());
    }

    @Test
    void deathIsNoFailureLaterKeysAreSkippedAndNothingIsStored() {
        Result result = shell.run("sim", "--mode", "meadow", "--keys", ".".repeat(30) + "U.", "--data-dir", folder);

        assertThat(result.code()).isZero();
        assertThat(result.out()).endsWith("dead, step 13\n");
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void aRandomSeedIsSafeInJsonAndRepeatsTheGame() throws IOException {
        JsonNode first = shell.run("sim", "--mode", "orchard", "--json").json();

        assertThat(first.get("seed").longValue()).isBetween(0L, 1L << 53);
        assertThat(shell.run("sim", "--mode", "orchard", "--json", "--seed", first.get("seed"))
                        .json())
                .isEqualTo(first);
    }

    @Test
    void flagsOverrideALevelsKeys() throws IOException {
        Path level = Files.writeString(folder.resolve("@odd name.txt"), "; speed: 1\n; seed: 8\n>@.*\n.#..");

        JsonNode json = shell.run("sim", "--level", level, "--speed", 9, "--keys", ".", "--json")
                .json();

        assertThat(json.get("millis").intValue()).isEqualTo(45);
        assertThat(json.get("seed").intValue()).isEqualTo(8);
        assertThat(json.get("walls")).hasToString("[[1,1]]");
    }

    @Test
    void theWindowOpensAtHomeOrOnTheGivenGame() {
        shell.run("--data-dir", folder);
        shell.run("play", "--mode", "wrap", "--size", "9X7", "--apples", 3, "--seed", -1, "--data-dir", folder);

        assertThat(shell.opened)
                .containsExactly(
                        folder,
                        folder,
                        Setup.of(Mode.WRAP)
                                .withSize(new Size(9, 7))
                                .withApples(3)
                                .withSeed(-1));
    }

    @ParameterizedTest
    @ValueSource(strings = {"--help", "--version", "sim --help", "play --version", "scores --help"})
    void helpAndVersionPrintAndSucceed(String line) {
        Result result = shell.run((Object[]) line.split(" "));

        assertThat(result.code()).isZero();
        assertThat(result.out()).containsPattern("^(Usage: snakefx|snakefx \\d+\\.\\d+\\.\\d+\n)");
        assertThat(shell.opened).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            sim --colour                    | --colour
            fly                             | fly
            sim --mode tetris               | --mode: 'tetris' is not one of classic, meadow, wrap, orchard, pocket
            play --size 5x5                 | --size: '5x5' is not a size from 6x5 to 1000x1000
            sim --size 1001x9               | --size: '1001x9'
            sim --size 99999999999x9        | --size: '99999999999x9'
            sim --size big                  | --size: 'big'
            sim --speed 0                   | --speed: '0' is not a whole number from 1 to 9
            sim --apples 100                | --apples: '100' is not a whole number from 1 to 99
            sim --seed 9223372036854775808  | --seed
            sim --keys ..X.                 | --keys: 'X' at position 3
            sim --level a.txt --size 9x9    | --size cannot go with --level
            """)
    void wrongUsageExitsWith2AndNamesTheFlag(String line, String message) {
        Result result = shell.run((Object[]) line.split(" "));

        assertThat(result.code()).isEqualTo(2);
        assertThat(result.out()).isEmpty();
        assertThat(result.err()).contains(message).hasLineCount(2).doesNotContain("Exception");
    }

    @Test
    void aBadLevelExitsWith1AndNamesTheFile() throws IOException {
        Path bad = Files.writeString(folder.resolve("bad.txt"), "@.\n.\u001b[2J");
        Path missing = folder.resolve("missing.txt");

        assertThat(shell.run("play", "--level", bad)).satisfies(result -> {
            assertThat(result.code()).isEqualTo(1);
            assertThat(result.err())
                    .startsWith("snakefx: " + bad + ": line 2, column 2: unknown mark")
                    .doesNotContain("\u001b");
        });
        assertThat(shell.run("sim", "--level", missing))
                .isEqualTo(new Result(1, "", "snakefx: Cannot read " + missing + ": No such file or folder.\n"));
        assertThat(shell.opened).isEmpty();
    }
}
