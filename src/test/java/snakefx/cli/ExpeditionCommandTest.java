package snakefx.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import snakefx.content.expedition.Departure;
import snakefx.content.expedition.SnakeSpecies;
import snakefx.player.ExpeditionBook;
import snakefx.storage.ReplayFiles;
import snakefx.testing.Expeditions;

class ExpeditionCommandTest {
    private final Shell shell = new Shell();

    @TempDir
    Path folder;

    @Test
    void withoutGamesItOpensTheWindowOnTheSeed() {
        assertThat(shell.run("expedition", "--seed", 7).code()).isZero();

        assertThat(shell.opened)
                .containsExactly(new Departure(7, SnakeSpecies.GRASS_SNAKE, 0, ExpeditionBook.EMPTY.deck(), false));
    }

    @Test
    void theBotsRunIsCountedRecordedAndVerifiedToItsLastRoom() throws Exception {
        Path file = folder.resolve("run.json");

        JsonNode report = shell.run(
                        "expedition",
                        "--games",
                        1,
                        "--seed",
                        1,
                        "--rank",
                        10,
                        "--species",
                        "viper",
                        "--picks",
                        "none",
                        "--json",
                        "--record",
                        file)
                .json();
        Shell.Result verified = shell.run("verify", file, "--json");

        assertThat(List.of(report.get("games").asInt(), report.get("won").asInt()))
                .containsExactly(1, 0);
        assertThat(report.get("medianMinutes").isNull()).isTrue();
        assertThat(report.get("endedIn")).hasSize(20);
        assertThat(report.get("endedIn")
                        .get(new ObjectMapper()
                                        .readTree(file.toFile())
                                        .get("rooms")
                                        .size()
                                - 1)
                        .asInt())
                .isOne();
        assertThat(verified.code()).isZero();
        assertThat(verified.json().get("status").asText()).isEqualTo("dead");
    }

    @Test
    void aChangedRunFailsWithItsRoomAndATrueOneSharesItsSeed() throws Exception {
        Path file = folder.resolve("run.json");
        ReplayFiles.write(file, Expeditions.lost(Expeditions.departure(5)).replays());
        assertThat(shell.run("share", file).out())
                .endsWith("snakefx expedition --seed 5 --rank 0 --species grass-snake\n");

        Files.writeString(file, Files.readString(file).replaceFirst("\"score\" ?: ?\\d+", "\"score\": 900"));
        Shell.Result result = shell.run("verify", file);

        assertThat(result.code()).isOne();
        assertThat(result.err()).contains("room 1 does not end as it claims (score: claimed 900");
    }

    @ParameterizedTest
    @CsvSource({
        "--rank=11, from 0 to 10",
        "--species=adder, grass-snake",
        "--picks=best, sensible",
        "--games=0, --games",
        "--json, need --games"
    })
    void aBadFlagIsAUsageErrorThatNamesTheCause(String flag, String cause) {
        Shell.Result result = shell.run("expedition", flag);

        assertThat(result.code()).isEqualTo(2);
        assertThat(result.err()).contains(cause);
    }
}
