package snakefx.profile;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.Clock;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import snakefx.content.expedition.Choice;
import snakefx.player.ExpeditionScore;
import snakefx.replay.ExpeditionLog;
import snakefx.replay.Recording;
import snakefx.session.PlayFlow;
import snakefx.storage.DataFolder;
import snakefx.testing.Expeditions;
import snakefx.testing.Runs;

class ExpeditionRepositoryTest {
    @TempDir
    Path folder;

    private Profile profile;

    @AfterEach
    void waitForTheDisk() {
        profile.flush();
    }

    @Test
    void aRunGoesOnAtTheSameCardsAndThenAtTheSameStep() {
        ExpeditionPlay play = start().begin(Expeditions.departure(1)).join();
        play.choose(new Choice.DealAgain());

        ExpeditionPlay atCards = start().resume().join().orElseThrow();
        assertThat(atCards.run()).isEqualTo(play.run());
        atCards.choose(new Choice.Pass());
        PlayFlow room = step(atCards, 3);

        assertThat(start().resume()
                        .join()
                        .orElseThrow()
                        .room()
                        .orElseThrow()
                        .run()
                        .recording()
                        .replay())
                .isEqualTo(room.run().recording().replay());
    }

    @Test
    void aRunThatEndsIsEnteredWithItsReplayAndWaitsNoMore() {
        ExpeditionPlay play = start().begin(Expeditions.departure(1)).join();
        play.choose(new Choice.Pass());
        step(play, 200);

        ExpeditionRepository next = start();

        assertThat(next.book().value().runs()).containsExactly(play.score().orElseThrow());
        assertThat(next.replayOf(play.score().orElseThrow()).join()).contains(play.replays());
        assertThat(folder.resolve("drafts/expeditions")).isEmptyDirectory();
    }

    @Test
    void aRunThatEndedJustBeforeAKillIsEnteredOnceAtTheNextStarts() {
        for (int kill = 0; kill < 2; kill++) {
            Expeditions.leave(Expeditions.lost(Expeditions.departure(1)).log(), folder);

            assertThat(start().book().value().runs()).hasSize(1);
            assertThat(profile.expeditions().waiting().join()).isEmpty();
        }
    }

    @Test
    void aNewRunEntersTheOneThatWaitsAsItStands() {
        ExpeditionPlay first = start().begin(Expeditions.departure(1)).join();
        first.choose(new Choice.Pass());
        step(first, 3);

        start().begin(Expeditions.departure(2)).join().save();

        assertThat(start().book().value().runs())
                .extracting(ExpeditionScore::seed)
                .containsExactly(1L);
        assertThat(profile.expeditions()
                        .waiting()
                        .join()
                        .orElseThrow()
                        .departure()
                        .seed())
                .isEqualTo(2);
    }

    @Test
    void aRunThatDoesNotPlayOutIsSetAsideAndTold() {
        Expeditions.leave(
                new ExpeditionLog(
                        Expeditions.departure(1),
                        List.of(new Choice.Take("no-such-ware", Optional.empty())),
                        List.of()),
                folder);

        assertThat(start().resume().join()).isEmpty();
        assertThat(folder.resolve("drafts/expeditions")).isDirectoryContaining("glob:**.damaged");
        assertThat(profile.problems().others()).hasSize(1);
    }

    /** Ends any game that is open, and starts another on the same folder. */
    private ExpeditionRepository start() {
        if (profile != null) {
            profile.flush();
        }
        profile = new Profile(new DataFolder(folder), Clock.fixed(Runs.NOON, ZoneOffset.UTC));
        profile.loadProgress();
        profile.flush();
        return profile.expeditions();
    }

    private static PlayFlow step(ExpeditionPlay play, int steps) {
        PlayFlow room = play.room().orElseThrow();
        Recording recording = room.run().recording();
        for (int i = 0; i < steps; i++) {
            recording.record(recording.game().step());
            room.update(0);
        }
        return room;
    }
}
