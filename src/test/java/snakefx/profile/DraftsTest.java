package snakefx.profile;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.ZoneOffset;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import snakefx.content.Puzzle;
import snakefx.engine.grid.Input;
import snakefx.life.format.PatternReader;
import snakefx.replay.PuzzleAttempt;
import snakefx.storage.DataFolder;
import snakefx.storage.file.Disk;
import snakefx.storage.format.HeldSeat;
import snakefx.storage.format.UnsolvedPuzzle;
import snakefx.testing.Runs;

class DraftsTest {
    @TempDir
    Path root;

    private final ProblemLog problems = new ProblemLog();

    @Test
    void onlyTheLastVersionStays() {
        Drafts<UnsolvedPuzzle> drafts = open();
        Drafts<UnsolvedPuzzle>.Draft draft = drafts.begin();

        for (String version : List.of("one", "two")) {
            draft.keep(work(version));
            drafts.save().join();
        }

        assertThat(stored()).containsExactly("two");
        draft.drop();
        drafts.save().join();
        assertThat(stored()).isEmpty();
    }

    @Test
    @Timeout(30)
    void aChangeIsWrittenWithoutBeingAskedFor() throws InterruptedException {
        open().begin().keep(work("by itself"));

        while (stored().isEmpty()) {
            Thread.sleep(100);
        }

        assertThat(stored()).containsExactly("by itself");
    }

    @Test
    void twoCopiesThatGoOnFromOneDraftKeepBothResults() {
        Drafts<UnsolvedPuzzle> one = open();
        Drafts<UnsolvedPuzzle> other = open();
        Drafts<UnsolvedPuzzle>.Draft first = one.begin();
        first.keep(work("start"));
        Drafts<UnsolvedPuzzle>.Draft second =
                other.resume(one.list().join().stream().findFirst());

        first.keep(work("mine"));
        one.save().join();
        second.keep(work("yours"));
        other.save().join();

        assertThat(stored()).containsExactly("yours", "mine");
    }

    @Test
    void theOldestGoBeyondTheLimit() {
        Drafts<UnsolvedPuzzle> drafts = open();

        Stream.of("a", "b", "c", "d").forEach(name -> drafts.begin().keep(work(name)));
        drafts.save().join();

        assertThat(stored()).containsExactly("d", "c", "b");
        assertThat(root.resolve("drafts/puzzles").toFile().list()).hasSize(3);
    }

    @Test
    void aChangeThatCannotBeWrittenIsTriedAgain() throws IOException {
        Path inTheWay = Files.createFile(root.resolve("drafts"));
        Drafts<UnsolvedPuzzle> drafts = open();
        drafts.begin().keep(work("waiting"));

        assertThat(drafts.save().join()).isFalse();
        assertThat(problems.unsaved()).hasSize(1);
        Files.delete(inTheWay);

        assertThat(drafts.save().join()).isTrue();
        assertThat(problems.unsaved()).isEmpty();
        assertThat(stored()).containsExactly("waiting");
    }

    @Test
    void aDamagedDraftIsSetAsideAndCostsNoOther() throws IOException {
        Drafts<UnsolvedPuzzle> drafts = open();
        Stream.of("sound", "damaged").forEach(name -> drafts.begin().keep(work(name)));
        Path file = Files.writeString(drafts.fileOf(drafts.list().join().get(0)), "{");

        assertThat(stored()).containsExactly("sound");
        assertThat(Disk.beside(file, ".damaged")).hasContent("{");
    }

    /** The fixtures never change, and must always open whole. */
    @Test
    void draftsOfFormat1Open() {
        var stored =
                new Profile(new DataFolder(Path.of("src/test/resources/fixtures/format-1-drafts")), Clock.systemUTC());

        OpenLevel level = stored.levels()
                .open((LevelFile.Good) stored.levels().listWithDrafts().join().get(0));
        assertThat(level.content().text()).isEqualTo("; name: Box\n#..\n...\n");
        assertThat(level.file().orElseThrow()).hasFileName("level-1.txt");
        assertThat(stored.openLife().awaitFirst().board()).isEqualTo(PatternReader.parse("#CXRLE Pos=0,0 Gen=2\n3o!"));
        assertThat(stored.seats().list().join().get(0).value())
                .isEqualTo(new HeldSeat("127.0.0.1:47474/K7QM-2X9D", "a token", 4321));
        assertThat(PuzzlePlay.open(Puzzle.ALL.get(0).setup(), stored)
                        .join()
                        .session()
                        .attempts())
                .containsExactly(
                        new PuzzleAttempt(Input.ofLetters("RRR"), true),
                        new PuzzleAttempt(Input.ofLetters("R"), false));
    }

    private Drafts<UnsolvedPuzzle> open() {
        return new Drafts<>(
                new DataFolder(root).drafts("puzzles", new UnsolvedPuzzle.Json()),
                3,
                new IoThreads(problems),
                Clock.fixed(Runs.NOON, ZoneOffset.UTC));
    }

    private List<String> stored() {
        return open().list().join().stream()
                .map(draft -> draft.value().puzzle())
                .toList();
    }

    private static UnsolvedPuzzle work(String name) {
        return new UnsolvedPuzzle(name, List.of());
    }
}
