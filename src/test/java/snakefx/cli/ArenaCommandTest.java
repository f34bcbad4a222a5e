package snakefx.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import snakefx.content.Arena;
import snakefx.content.goal.Rival;
import snakefx.replay.Challenge;
import snakefx.replay.Replay;
import snakefx.storage.ReplayFiles;
import snakefx.storage.file.StorageException;
import snakefx.testing.Arenas;

class ArenaCommandTest {
    private final Shell shell = new Shell();

    @Test
    void withoutStepsItOpensTheArena() {
        assertThat(shell.run("arena", "--bots", 10, "--strength", "hard", "--seed", 4)
                        .code())
                .isZero();
        assertThat(shell.opened).contains(new Arena(10, Rival.HARD).setup().withSeed(4));
    }

    @Test
    void botsAloneGiveTheSameFiguresForASeed() throws JsonProcessingException {
        var first = (ObjectNode)
                shell.run("arena", "--steps", 200, "--seed", 1, "--json").json();
        var second = (ObjectNode)
                shell.run("arena", "--steps", 200, "--seed", 1, "--json").json();
        assertThat(first.remove("p99StepMicros").asLong()).isPositive();
        second.remove("p99StepMicros");
        assertThat(first).isEqualTo(second);
        assertThat(first.get("snakes").asInt()).isEqualTo(30);
        assertThat(first.get("cutOff").asInt()).isBetween(1, first.get("deaths").asInt());
        assertThat(shell.run("arena", "--steps", 200, "--seed", 1).out()).contains("longest " + first.get("longest"));
    }

    @ParameterizedTest
    @CsvSource({"--bots=51, --bots", "--steps=0, --steps", "--strength=friend, easy", "--json, needs --steps"})
    void aBadFlagIsNamed(String flag, String cause) {
        Shell.Result result = shell.run("arena", flag);
        assertThat(result.code()).isEqualTo(2);
        assertThat(result.err()).contains(cause);
    }

    @Test
    void aRunIsVerifiedFromItsFileAndComesBackWholeFromItsCode(@TempDir Path folder) throws StorageException {
        Replay run = Arenas.played(new Arena(10, Rival.MEDIUM), 3, 120).replay();
        ReplayFiles.write(folder.resolve("run.json"), List.of(run));
        assertThat(ReplayFiles.read(folder.resolve("run.json"))).containsExactly(run);
        assertThat(shell.run("verify", folder.resolve("run.json")).code()).isZero();
        assertThat(Challenge.parse(
                                shell.run("share", folder.resolve("run.json")).out())
                        .ghost())
                .contains(run.withSetup(run.setup().withSeed(3)));
    }
}
