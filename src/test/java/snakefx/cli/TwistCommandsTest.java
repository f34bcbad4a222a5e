package snakefx.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import snakefx.content.twist.Twists;
import snakefx.engine.twist.TwistType;
import snakefx.testing.Mazes;

class TwistCommandsTest {
    private static final Path FIXTURES = Path.of("src/test/resources/fixtures/format-1-twists/replays");

    private final Shell shell = new Shell();

    @TempDir
    Path folder;

    @Test
    void twistsCanBeRepeatedInAnyLetterCaseAndReplaceTheLevelsOwn() {
        shell.run("play", "--level", "Rockfall", "--twist", "LIVING", "--twist", "portal", "--twist", "living");

        assertThat(shell.opened)
                .contains(Mazes.ROCKFALL.setup().withTwists(Set.of(Twists.byId("portal"), Twists.byId("living"))));
    }

    @Test
    void anUnknownTwistIsWrongUsageAndListsTheKnownOnes() {
        Shell.Result result = shell.run("sim", "--twist", "moon");

        assertThat(result.code()).isEqualTo(2);
        assertThat(result.err()).contains("--twist: 'moon' is not one of borderless, wall");
    }

    @Test
    void twistsThatConflictAreRefusedWithTheReason() throws IOException {
        Path level = Files.writeString(folder.resolve("l.txt"), "; twists: peaceful\n>@+\n...");
        Shell.Result byFlags = shell.run("sim", "--twist", "peaceful", "--twist", "helmet");
        Shell.Result byLevel = shell.run("sim", "--level", level);

        assertThat(List.of(byFlags.code(), byLevel.code())).containsExactly(2, 1);
        assertThat(List.of(byFlags.err(), byLevel.err()))
                .allMatch(
                        error -> error.contains("helmet cannot go with peaceful, as there would be no crash to take"));
    }

    @Test
    void simListsHelmetsCratesAndTargetsAmongTheOthersAndNotAsWalls() throws IOException {
        Path level = Files.writeString(folder.resolve("l.txt"), ">@o.x\n+....");
        JsonNode json =
                shell.run("sim", "--level", level, "--keys", ".", "--json").json();

        assertThat(json.get("others")).hasToString("{\"target\":[[4,0]],\"crate\":[[3,0]],\"helmet\":[[0,1]]}");
        assertThat(json.get("walls")).isEmpty();
        assertThat(shell.run("sim", "--level", level).out()).contains("|SSo x|", "|+    |");
    }

    @Test
    void simListsWhatBlocksAsWallsAndOnlyGoodFruitAsApples() throws IOException {
        Path level = Files.writeString(folder.resolve("l.txt"), "; twists: Statue, poison\n>@*...*\n#######");

        JsonNode json = shell.run("sim", "--level", level, "--keys", "..", "--seed", 1, "--json")
                .json();

        assertThat(json.get("walls").get(0)).hasToString("[0,0]");
        assertThat(json.get("walls")).hasSize(1 + 7);
        assertThat(json.get("apples")).hasToString("[[6,0]]");
        assertThat(shell.run("sim", "--level", level).out()).contains("!");
    }

    @ParameterizedTest
    @MethodSource("snakefx.testing.AllTwists#ofTheFirstRelease")
    void aStoredReplayOfEachTwistStillVerifies(TwistType twist) {
        assertThat(shell.run("verify", FIXTURES.resolve(twist.id() + ".json")).code())
                .isZero();
    }

    @Test
    void everyRoundOfAMatchIsVerified() throws IOException {
        Path match = FIXTURES.resolve("match.json");
        String text = Files.readString(match);
        int lastWinner = text.lastIndexOf("\"winner\" : ") + "\"winner\" : ".length();
        var forged = new StringBuilder(text);
        forged.setCharAt(lastWinner, text.charAt(lastWinner) == '0' ? '1' : '0');

        Shell.Result result = shell.run("verify", Files.writeString(folder.resolve("forged.json"), forged));

        assertThat(shell.run("verify", match, "--json").json().get("rivals")).hasSize(1);
        assertThat(shell.run("verify", match).code()).isZero();
        assertThat(result.code()).isEqualTo(1);
        assertThat(result.err()).contains("winner: claimed");
    }

    static Stream<Path> longGames() throws IOException {
        return Stream.concat(
                Files.list(Path.of("src/test/resources/fixtures/format-1-mixes")),
                Files.list(Path.of("src/test/resources/fixtures/format-2-mixes")));
    }

    @ParameterizedTest
    @MethodSource("longGames")
    void aLongStoredGamePlaysOutTheSame(Path replay) {
        Shell.Result result = shell.run("verify", replay);

        assertThat(result.err()).isEmpty();
        assertThat(result.code()).isZero();
    }
}
