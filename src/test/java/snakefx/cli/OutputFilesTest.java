package snakefx.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import snakefx.Main;
import snakefx.cli.Shell.Result;
import snakefx.testing.Jvm;

/** The flags that write a file. */
class OutputFilesTest {

    @TempDir
    Path folder;

    private final Shell shell = new Shell();

    @ParameterizedTest
    @ValueSource(
            strings = {
                "sim --level IN --record OUT",
                "autopilot --level IN --trace OUT",
                "life IN --generations 1 --out OUT",
                "host --guests 2 --level IN --record OUT"
            })
    void theInputIsNeverOverwritten(String command) throws IOException {
        Path input = Files.writeString(folder.resolve("a.txt"), "the only copy");

        Result result = run(command, input, folder.resolve(".").resolve("a.txt"));

        assertThat(result.code()).isEqualTo(2);
        assertThat(result.err()).contains("is the input");
        assertThat(input).hasContent("the only copy");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "sim --record OUT",
                "autopilot --games 1000000 --trace OUT",
                "life IN --generations 1 --out OUT",
                "host --guests 2 --record OUT",
                "join 127.0.0.1:1/K7QM-2X9D --record OUT"
            })
    void aMissingFolderIsNoticedBeforeTheWork(String command) {
        Result result = run(command, folder.resolve("unread.rle"), folder.resolve("missing/out"));

        assertThat(result.code()).isEqualTo(1);
        assertThat(result.err()).contains("missing", "No such file or folder");
        assertThat(result.out()).isEmpty();
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aPrivateFileStaysPrivateAndItsNeighbourStays() throws IOException {
        Path replay = Files.writeString(folder.resolve("r.json"), "old");
        Path neighbour = Files.writeString(folder.resolve("r.json.tmp"), "mine");
        Files.setPosixFilePermissions(replay, PosixFilePermissions.fromString("rw-------"));

        shell.run("sim", "--keys", "...", "--record", replay);

        assertThat(shell.run("verify", replay).code()).isZero();
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(replay)))
                .isEqualTo("rw-------");
        assertThat(neighbour).hasContent("mine");
        assertThat(folder.toFile().list()).hasSize(2);
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void standardOutputIsAddedTo() throws Exception {
        Path log = Files.writeString(folder.resolve("log.txt"), "earlier\n");
        Path blinker = Files.writeString(folder.resolve("blinker.rle"), "3o!");

        Jvm.running(Main.class, "life", blinker, "--generations", 2, "--out", "/dev/stdout")
                .redirectOutput(ProcessBuilder.Redirect.appendTo(log.toFile()))
                .start()
                .waitFor();

        assertThat(log).content().startsWith("earlier\n#CXRLE").endsWith("3o!\ngeneration: 2\npopulation: 3\n");
    }

    @Test
    void aPatternIsWrittenInTheFormatOfItsNameOrNotAtAll() throws IOException {
        Path blinker = Files.writeString(folder.resolve("blinker.rle"), "3o!");
        String command = "life IN --generations 1 --out OUT";

        run(command, blinker, folder.resolve("o.mc.gz"));

        try (var unpacked = new GZIPInputStream(Files.newInputStream(folder.resolve("o.mc.gz")))) {
            assertThat(new String(unpacked.readAllBytes(), StandardCharsets.UTF_8))
                    .startsWith("[M2]");
        }
        for (String name : List.of("o.cells", "o.lif", "o.LIF.gz")) {
            assertThat(run(command, blinker, folder.resolve(name)).code()).isEqualTo(2);
            assertThat(folder.resolve(name)).doesNotExist();
        }
    }

    private Result run(String command, Path in, Path out) {
        return shell.run(Stream.of(command.split(" "))
                .map(word -> Map.<String, Object>of("IN", in, "OUT", out).getOrDefault(word, word))
                .toArray());
    }
}
