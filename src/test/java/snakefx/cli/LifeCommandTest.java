package snakefx.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import snakefx.cli.Shell.Result;
import snakefx.life.Rule;
import snakefx.life.format.PatternReader;

class LifeCommandTest {
    private final Shell shell = new Shell();

    @TempDir
    Path folder;

    private Path file;

    @BeforeEach
    void writePentomino() throws IOException {
        file = Files.writeString(folder.resolve("r.rle"), "b2o$2o$bo!");
    }

    @Test
    void aRunCanBeWrittenOutAndCarriedOn() {
        shell.run("life", file, "--generations", 100, "--rule", "Life:T64", "--out", folder.resolve("out.rle"));

        assertThat(shell.run("life", folder.resolve("out.rle"), "--generations", 1003))
                .isEqualTo(new Result(0, "generation: 1103\npopulation: 113\n", ""));
    }

    @Test
    void aPatternThatRleCannotHoldIsRefusedAndFitsIntoAMacrocellFile() {
        Result refused = shell.run("life", file, "--generations", 1L << 40, "--out", folder.resolve("far.rle"));
        shell.run("life", file, "--generations", 1L << 40, "--out", folder.resolve("far.MC"));

        assertThat(refused.code()).isEqualTo(1);
        assertThat(refused.err()).contains("10,000,000,000", ".mc");
        assertThat(folder.resolve("far.rle")).doesNotExist();
        assertThat(shell.run("life", folder.resolve("far.MC"), "--generations", 1, "--engine", "HASH"))
                .isEqualTo(new Result(0, "generation: 1099511627777\npopulation: 116\n", ""));
    }

    @Test
    void aDashIsStandardInput() {
        InputStream usual = System.in;
        System.setIn(new ByteArrayInputStream("3o!".getBytes(StandardCharsets.UTF_8)));
        try {
            assertThat(shell.run("life", "-", "--generations", 1).out()).endsWith("population: 3\n");
        } finally {
            System.setIn(usual);
        }
    }

    @Test
    void cellsOutsideTheWorldAreAWarning() {
        Result result = shell.run("life", file, "--generations", 0, "--rule", "Life:P1");

        assertThat(result.out()).endsWith("population: 1\n");
        assertThat(result.err()).contains("4 cells lie outside the world");
    }

    @Test
    void withoutGenerationsItOpensTheSandbox() {
        shell.run("life", file);
        shell.run("life", "--rule", "B2/S");

        assertThat(shell.opened).containsExactly(PatternReader.parse("b2o$2o$bo!"), Rule.parse("B2/S"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            life --generations 1                        | 2 | needs a FILE
            life DIR/r.rle --out DIR/x                  | 2 | --out needs --generations
            life DIR/r.rle --generations -1             | 2 | --generations
            life DIR/r.rle --rule B0/S                  | 2 | --rule 'B0/S': rules with B0
            life DIR/r.rle --generations 1 --engine x   | 2 | --engine
            life DIR/r.rle --generations 1 --engine hash --rule Life:T9 | 1 | only the open plane
            life DIR/none.rle --generations 1           | 1 | none.rle: No such file
            life DIR/bad.rle                            | 1 | bad.rle: line 1
            life DIR/r.rle --generations 1 --out DIR/a/b | 1 | Cannot write
            """)
    void failuresHaveTheirCodeAndCause(String line, int code, String cause) throws IOException {
        Files.writeString(folder.resolve("bad.rle"), "hello");

        Result result = shell.run(Stream.of(line.split(" "))
                .map(word -> word.replace("DIR", folder.toString()))
                .toArray());

        assertThat(result.code()).isEqualTo(code);
        assertThat(result.err()).contains(cause);
        assertThat(shell.opened).isEmpty();
    }
}
