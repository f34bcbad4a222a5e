package snakefx.storage;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import snakefx.content.Arena;
import snakefx.content.goal.Rival;
import snakefx.player.Score;
import snakefx.replay.Challenge;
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
}
