package snakefx.storage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import snakefx.content.Arena;
import snakefx.content.goal.Rival;
import snakefx.player.Score;
import snakefx.replay.Challenge;
import snakefx.replay.Match;
import snakefx.replay.Performance;
import snakefx.replay.Playback;
import snakefx.storage.file.StorageException;
import snakefx.testing.Runs;

class RulesVersion3Test {
    private static final Path FIXTURES = Path.of("src/test/resources/fixtures/rules-3");

    @Test
    void aMatchOfFloodPlaysAsItWasStored() throws StorageException {
        List<Playback> rounds = ReplayFiles.read(FIXTURES.resolve("flood.json")).stream()
                .map(Playback::toEnd)
                .toList();

        assertThat(rounds)
                .allMatch(round -> round.differences().isEmpty())
                .anyMatch(round -> round.game().eventCounts().containsKey("water-rose"));
    }

    @Test
    void aCodeWithANameAndTheRunThatWasKeptOfItOpenWhole() throws IOException, StorageException {
        var folder = new DataFolder(FIXTURES);
        Challenge sent = Challenge.parse(Files.readString(FIXTURES.resolve("message.txt")));
        Score kept = folder.friends().read().value().runs().get(0);

        assertThat(sent.sender())
                .contains(new Challenge.Sender("Kim", new Performance(Performance.Unit.TENTHS_OF_A_SECOND, 48)));
        assertThat(kept.name()).isEqualTo("Kim");
        assertThat(sent.ghost()).contains(folder.friendReplays().read(kept.id()));
    }

    @Test
    void aRunInTheArenaPlaysAsItWasStoredAndItsScoreKeepsItsTable() throws StorageException {
        Playback run =
                Playback.toEnd(ReplayFiles.read(FIXTURES.resolve("arena.json")).get(0));
        Score stored = new DataFolder(FIXTURES).scores().read().value().runs().get(0);

        assertThat(run.differences()).isEmpty();
        assertThat(stored.category())
                .isEqualTo(new Arena(10, Rival.MEDIUM).setup().category());
        assertThat(stored).isEqualTo(Score.of("arena", run.recording(), "Ann", Runs.NOON));
    }

    @Test
    void aCupOfAllFiveKindsPlaysAsItWasStored() throws StorageException {
        var cup = new Match(ReplayFiles.read(FIXTURES.resolve("cup.json")));

        assertThat(cup.rounds())
                .hasSize(5)
                .allMatch(round -> Playback.toEnd(round).differences().isEmpty());
        assertThat(IntStream.range(0, 5).map(cup::standing)).containsExactly(14, 15, 9, 8, 13);
        assertThat(cup.champion()).hasValue(1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"[1,2,3,4]", "[0,1,2,3,4]", "[1,2,3,4,6]", "[1,2,3,4,true]", "7"})
    void placesThatNoRoundCanHaveAreRefused(String places, @TempDir Path folder) throws IOException {
        Path file = Files.writeString(
                folder.resolve("cup.json"),
                Files.readString(FIXTURES.resolve("cup.json")).replaceFirst("(\"places\" : )\\[[^]]*]", "$1" + places));

        assertThatThrownBy(() -> ReplayFiles.read(file)).hasMessageContaining("places");
    }
}
