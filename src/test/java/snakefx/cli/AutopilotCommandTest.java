package snakefx.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AutopilotCommandTest {
    private final Shell shell = new Shell();

    @TempDir
    Path folder;

    @Test
    void gameIHasTheSeedPlusI() throws IOException {
        JsonNode both = shell.run("autopilot", "--size", "6x5", "--seed", 7, "--games", 2, "--json")
                .json();
        double first = shell.run("autopilot", "--size", "6x5", "--seed", 7, "--json")
                .json()
                .get("meanSteps")
                .asDouble();
        double second = shell.run("autopilot", "--size", "6x5", "--seed", 8, "--json")
                .json()
                .get("meanSteps")
                .asDouble();

        assertThat(List.of(both.get("games").asInt(), both.get("won").asInt())).containsExactly(2, 2);
        assertThat(both.get("meanSteps").asDouble())
                .isEqualTo((first + second) / 2)
                .isNotEqualTo(first);
        assertThat(both.get("p99MoveMicros").asLong()).isPositive();
    }

    @Test
    void theTraceHasARowForEveryStepAndNoAppleAtTheEnd() throws IOException {
        Path level = Files.writeString(folder.resolve("ring.txt"), "@<\n*.");
        Path trace = folder.resolve("trace.csv");

        shell.run("autopilot", "--level", level, "--games", 2, "--trace", trace);

        assertThat(trace).hasContent("""
                game,step,head_x,head_y,apple_x,apple_y
                0,0,0,0,0,1
                0,1,0,1,1,1
                0,2,1,1,,
                1,0,0,0,0,1
                1,1,0,1,1,1
                1,2,1,1,,
                """);
    }

    @Test
    void withNoGameWonThereIsNoMean() throws IOException {
        Path level = Files.writeString(folder.resolve("trap.txt"), "*>@.\n####");

        Shell.Result result = shell.run("autopilot", "--level", level, "--json");

        assertThat(result.code()).isZero();
        assertThat(result.json().get("meanSteps").isNull()).isTrue();
    }

    @Test
    void badFlagsAndATraceThatCannotBeWrittenAreNamed() {
        Shell.Result unwritable = shell.run("autopilot", "--trace", folder.resolve("no/trace.csv"));

        assertThat(shell.run("autopilot", "--games", 0).code()).isEqualTo(2);
        assertThat(unwritable.code()).isEqualTo(1);
        assertThat(unwritable.err()).contains("trace.csv: No such file or folder");
    }
}
