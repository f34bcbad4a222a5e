package snakefx.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import snakefx.content.Maze;
import snakefx.content.Puzzle;
import snakefx.replay.Replay;
import snakefx.storage.ReplayFiles;
import snakefx.storage.file.StorageException;

class LevelCommandsTest {
    private final Shell shell = new Shell();

    @TempDir
    Path folder;

    @Test
    void levelsListsTheMazesThePuzzlesAndThenThePlayersOwn() throws IOException {
        Files.createDirectory(folder.resolve("levels"));
        Files.writeString(folder.resolve("levels/home.txt"), "; twists: twin\n>@k.\n...E\n");
        Files.writeString(folder.resolve("levels/bad.txt"), "?");
        Shell.Result result = shell.run("levels", "--json", "--data-dir", folder);
        JsonNode all = result.json();

        assertThat(all).hasSize(Maze.ALL.size() + Puzzle.ALL.size() + 1);
        assertThat(fields(all.get(0), "id", "kind", "goal", "world"))
                .containsExactly("first-steps", "maze", "eat", "meadow");
        assertThat(fields(all.get(Maze.ALL.size()), "id", "kind", "goal"))
                .containsExactly("first-bite", "puzzle", "puzzle");
        assertThat(fields(all.get(Maze.ALL.size() + Puzzle.ALL.size()), "id", "name", "kind", "goal", "text"))
                .containsExactly("home", "home", "own", "exit", "; twists: twin\n>@k.\n...E\n");
        assertThat(all.get(Maze.ALL.size() + Puzzle.ALL.size()).get("twists")).hasToString("[\"twin\",\"key\"]");
        assertThat(result.err()).contains("bad.txt: line 1, column 1: unknown mark");
    }

    @Test
    void solvePrintsKeysThatSimPlaysToAWinAndDoesNotTrustTheFile() throws IOException {
        Path file = level("; puzzle: 99\n>@~~.\n####*");
        JsonNode answer = shell.run("solve", "--level", file, "--json").json();

        assertThat(answer).hasToString("{\"solvable\":true,\"moves\":2,\"keys\":\"R...D.\"}");
        assertThat(shell.run(
                                "sim",
                                "--level",
                                file,
                                "--keys",
                                answer.get("keys").asText())
                        .out())
                .endsWith("won, step 4\n");
    }

    @Test
    void solveSaysThatThereIsNoSolutionButFailsOnALevelThatIsNoPuzzle() throws IOException {
        assertThat(shell.run("solve", "--level", level("; puzzle: 3\n>@D*\n####")))
                .isEqualTo(new Shell.Result(0, "solvable: false\n", ""));
        assertThat(shell.run("solve", "--level", "first-steps").code()).isOne();
    }

    @Test
    void solveChoosesSnakesForSimAndCountsPositionsAndDeadEnds() throws IOException {

        Path joined = level("; puzzle: 3\n; twists: gravity\n@.E@\n####");

        JsonNode answer =
                shell.run("solve", "--level", joined, "--analyse", "--json").json();
        JsonNode played = shell.run(
                        "sim",
                        "--level",
                        joined,
                        "--json",
                        "--keys",
                        answer.get("keys").asText())
                .json();

        assertThat(answer.get("keys").asText()).isEqualTo("R.R.2L.");
        assertThat(answer.get("positions").asInt()).isEqualTo(5);
        assertThat(answer.get("deadEnds").asInt()).isZero();
        assertThat(List.of(played.get("status").asText(), played.get("steps").asInt()))
                .containsExactly("won", 3);
    }

    @Test
    void simListsSpikesAndBlocksAndShowsALostSnake() throws IOException {
        Path file = level("; puzzle: 3\n; legend: a = block\n@.aE\n#.%#");

        assertThat(shell.run("sim", "--level", file, "--json").json().get("others"))
                .hasToString("{\"exit\":[[3,0]],\"spike\":[[2,1]],\"block\":[[2,0]]}");
        assertThat(shell.run("sim", "--level", file, "--keys", "R.").out()).endsWith("dead, step 1\n");
    }

    @Test
    void aDaysPuzzleHasAnIdFromTheFirstDayOn() {
        assertThat(shell.run("solve", "--level", "daily-2027-01-01").out()).startsWith("solvable: true");
        assertThat(shell.run("solve", "--level", "daily-2026-12-31").code()).isOne();
    }

    @Test
    void simListsTheNewItemsAndPlaysALevelsRival() throws IOException {
        JsonNode marks =
                shell.run("sim", "--json", "--level", level(">@.kD~E\n*.....m")).json();
        JsonNode race = shell.run(
                        "sim",
                        "--json",
                        "--seed",
                        1,
                        "--keys",
                        ".".repeat(40),
                        "--level",
                        level("; rival: medium\n; goal: 1\n; edges: wrap\n"
                                + ">>@.......\n.#########\n..........\n....*....."))
                .json();

        assertThat(marks.get("others"))
                .hasToString("{\"ice\":[[5,0]],\"exit\":[[6,0]],\"key\":[[3,0]],\"door\":[[4,0]],\"mine\":[[6,1]]}");
        assertThat(marks.get("walls")).hasToString("[[6,1]]");
        assertThat(fields(race, "status", "alive")).containsExactly("lost", "true");
    }

    @Test
    void aKeyGoneWrongIsAWarningOnStandardError() throws IOException {
        Shell.Result result = shell.run("sim", "--level", level("; edge: wrap\n>@..\n...*"));

        assertThat(result.code()).isZero();
        assertThat(result.err()).contains("warning: line 1", "'; edges: wrap'");
    }

    @Test
    void aSharedMessageBringsItsGameAndItsGhost() throws IOException, StorageException {
        Path replay = folder.resolve("run.json");
        shell.run(
                "sim",
                "--mode",
                "meadow",
                "--twist",
                "magnet",
                "--seed",
                5,
                "--keys",
                ".".repeat(20),
                "--record",
                replay);
        String message = shell.run("share", replay).out();
        Replay run = ReplayFiles.read(replay).get(0);
        shell.run("play", "--code", "look: " + message, "--data-dir", folder);

        assertThat(message).startsWith("Snake, Meadow + Magnet: " + run.end().score() + " point");
        assertThat(shell.opened).containsExactly(folder, run.setup(), run);
        assertThat(shell.run("sim", "--json", "--code", message)
                        .json()
                        .get("seed")
                        .asInt())
                .isEqualTo(5);
        assertThat(shell.run("sim", "--code", message, "--speed", 3).code()).isEqualTo(2);
        assertThat(shell.run("sim", "--code", "hello there, how are you doing this fine evening")
                        .code())
                .isEqualTo(2);
    }

    private Path level(String text) throws IOException {
        return Files.writeString(Files.createTempFile(folder, "level", ".txt"), text);
    }

    private static Stream<String> fields(JsonNode object, String... names) {
        return Stream.of(names).map(name -> object.get(name).asText());
    }
}
