package snakefx.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static snakefx.testing.Runs.MEADOW;
import static snakefx.testing.Runs.run;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import snakefx.cli.Shell.Result;
import snakefx.player.Score;
import snakefx.storage.DataFolder;
import snakefx.storage.file.StorageException;

class ScoresCommandTest {
    @TempDir
    Path folder;

    @Test
    void noScoresAreAnEmptyArray() {
        assertThat(scores("--json")).isEqualTo(new Result(0, "[]\n", ""));
        assertThat(scores().out()).isEqualTo("No scores yet\n");
    }

    @Test
    void anEntryHasItsFields() throws Exception {
        store(run("a", MEADOW, 4, 2600));

        assertThat(scores("--json").json()).isEqualTo(new Result(0, """
                [{"mode": "meadow", "category": "Meadow, 16x5, speed 2, 1 apple", "rank": 1, "name": "Player",
                  "score": 4, "length": 7, "millis": 2600, "date": "2026-03-14T12:00:00Z",
                  "knownSeed": false}]""", "").json());
        assertThat(scores().out())
                .startsWith("Meadow, 16x5, speed 2, 1 apple\n")
                .containsPattern("1 +4 +7 +0:02.6  2026-03-1\\d  Player\n");
    }

    @Test
    void anEntryNamesItsReplayWhereOneIsKept() throws Exception {
        String id = "00000000-0000-0000-0000-000000000001";
        store(run(id, 2));
        store(run("../scores", 1));
        Path replay = Files.createFile(
                Files.createDirectory(folder.resolve("replays")).resolve(id + ".json"));

        assertThat(scores("--json").json().findValuesAsText("replay")).containsExactly(replay.toString());
    }

    @Test
    void theTenBestOfEachCategoryOrEveryRun() throws Exception {
        store(run("m", MEADOW, 99, 1));
        for (int points = 1; points <= 12; points++) {
            store(run("c" + points, points));
        }

        assertThat(scores("--json").json().findValuesAsText("score"))
                .containsExactly("12", "11", "10", "9", "8", "7", "6", "5", "4", "3", "99");
        assertThat(scores("--json", "--all").json()).hasSize(13);
    }

    @Test
    void aNameStaysTextAndNoControlCharacterReachesTheTerminal() throws Exception {
        String name = "\"{0}\" %s 🐍 שלום \u001b[2J\u009b\177\u202e\n";
        store(run("a", 1).withName(name));

        assertThat(scores("--json").json().get(0).get("name").textValue()).isEqualTo(name);
        assertThat(scores("--json").out()).matches("\\p{Print}+\n");
        assertThat(scores().out()).endsWith("\"{0}\" %s 🐍 שלום �[2J����\n");
    }

    @Test
    void aDamagedFileGivesAWarningAndTheBackupAndNothingMoves() throws Exception {
        store(run("a", 1));
        store(run("b", 2));
        Path file = Files.writeString(folder.resolve("scores.json"), "{oops");

        Result result = scores("--json");

        assertThat(result.code()).isZero();
        assertThat(result.json()).hasSize(1);
        assertThat(result.err()).contains(file + " is damaged", "backup");
        assertThat(file).hasContent("{oops");
        assertThat(folder).isDirectoryNotContaining("glob:**damaged*");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {oops          | is damaged (it is cut off or not JSON, at line 1)
            {"format": 99} | is from a newer version
            """)
    void withNothingToReadItFails(String content, String cause) throws IOException {
        Path file = Files.writeString(folder.resolve("scores.json"), content);

        Result result = scores("--json");

        assertThat(result.code()).isEqualTo(1);
        assertThat(result.out()).isEmpty();
        assertThat(result.err()).contains(file + " " + cause).hasLineCount(1);
    }

    private void store(Score score) throws StorageException {
        new DataFolder(folder).scores().update(book -> book.with(score));
    }

    private Result scores(String... flags) {
        return new Shell()
                .run(Stream.concat(Stream.of("--data-dir", folder, "scores"), Stream.of(flags))
                        .toArray());
    }
}
