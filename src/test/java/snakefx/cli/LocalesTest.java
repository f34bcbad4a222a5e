package snakefx.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LocalesTest {
    @TempDir
    Path folder;

    /** Each run is a process of its own, since a process keeps the words and formats of the locale that it began in. */
    @Test
    void theCommandsPrintTheSameInAnyLocale() throws IOException {
        Files.copy(Path.of("src/test/resources/fixtures/format-1/scores.json"), folder.resolve("scores.json"));
        Files.writeString(folder.resolve("r.rle"), "x = 3, y = 1, rule = lifehistory:p4\n2000o!");

        String english = output("en", "US");

        assertThat(english).contains("First steps", "population: 3", "1,997 cells", "Classic");
        assertThat(output("de", "DE")).isEqualTo(english);
        assertThat(output("tr", "TR")).isEqualTo(english);
    }

    public static void main(String[] args) {
        for (String line : List.of(
                "--help",
                "life --help",
                "levels",
                "scores --all",
                "scores --json",
                "solve --level FIRST-BITE",
                "sim --mode CLASSIC --twist ICE --twist WINGED --seed 1 --keys r..... --record DIR/run.json",
                "sim --twist ice --twist mirror",
                "sim --size 5000x5",
                "verify DIR/run.json --json",
                "share DIR/run.json",
                "autopilot --size 12x12 --seed 1",
                "life DIR/r.rle --generations 1 --engine TILES",
                "life DIR/none --generations 1")) {
            Shell.Result result = new Shell()
                    .run(Stream.of((line + " --data-dir DIR").split(" "))
                            .map(word -> word.replace("DIR", args[0]))
                            .toArray());
            System.out.println(result.toString().replaceAll("at most \\S+ micro", ""));
        }
    }

    private String output(String language, String country) throws IOException {
        Process process = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:TieredStopAtLevel=1",
                        "-Duser.language=" + language,
                        "-Duser.country=" + country,
                        "-cp",
                        System.getProperty("java.class.path"),
                        LocalesTest.class.getName(),
                        folder.toString())
                .redirectErrorStream(true)
                .start();
        return new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    }
}
