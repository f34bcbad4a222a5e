package snakefx.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import snakefx.content.Setup;
import snakefx.testing.Packs;

class PackCommandsTest {
    private final Shell shell = new Shell();

    @TempDir
    Path folder;

    @Test
    void theLevelsOfAPackAreListedAndPlayedByTheirIds() throws IOException {
        Path packs = Files.createDirectories(folder.resolve("packs"));
        Packs.zip(packs.resolve("walks.zip"), Packs.with("pond.txt", "?"));
        Files.writeString(packs.resolve("cut.zip"), "PK");

        Shell.Result listed = shell.run("levels", "--json", "--data-dir", folder);
        Shell.Result played =
                shell.run("sim", "--level", "garden-walks/gate", "--keys", "....", "--json", "--data-dir", folder);
        shell.run("play", "--level", "garden-walks/gate", "--data-dir", folder);

        assertThat(listed.json()
                        .valueStream()
                        .filter(entry -> entry.has("pack"))
                        .map(entry -> entry.get("id").asText() + " "
                                + entry.get("pack").asText() + " " + entry.get("main")))
                .containsExactly("garden-walks/gate garden-walks true");
        assertThat(listed.err()).contains("cut.zip: it is not a zip", "walks.zip: pond.txt: line 1");
        assertThat(played.json().get("status").asText()).isEqualTo("won");
        assertThat(((Setup) shell.opened.get(1)).kind().stop().orElseThrow().id())
                .isEqualTo("garden-walks/gate");
    }

    @Test
    void simListsCreaturesPlatesGatesAndThreats() throws IOException {
        Path level = Files.writeString(folder.resolve("crab.txt"), "; legend: c = crab\n>@..=.\nc.._..\n");

        assertThat(shell.run("sim", "--level", level, "--keys", ".", "--json")
                        .json()
                        .get("others"))
                .hasToString("{\"plate\":[[3,1]],\"gate\":[[4,0]],\"crab\":[[0,1]],\"threat\":[[1,1],[2,1]]}");
    }
}
