package snakefx.life;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.RandomAccessFile;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import snakefx.common.RefusalException;
import snakefx.life.NaiveLife.Point;
import snakefx.life.format.MacrocellWriter;
import snakefx.life.format.PatternReader;
import snakefx.life.format.PatternWriter;

class PatternFilesTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "x = 3, y = 3, rule = B3/S23\nbo$2bo$3o!",
                "\u00EF\u00BB\u00BF#N Glider\r\nx = 3, y = 3\r\nbo$2bo$\r\n3o!\r\n",
                "#C na\u00EFve, in Latin-1\rx = 3, y = 3\rbo$2bo$3o!",
                "\n  X=3,Y=3,RULE=life\nBO$2BO$3O!",
                "x = 0, y = 0\nbo$\n#C between the rows!\n\n2bo$3\no",
                ".A$2.x$3y! and more: x = 9",
                "#CXRLE Pos=-1,-1\nx = 70, y = 1\nbo$2bo$3o!",
                "#R 4 4\nbo$2bo$3o!",
                " O\n  O\nOOO",
                ".x.\n..x\nxxx",
                ".0.\n..0\n000",
                "# A glider\n.#.\n..#\n###",
                " #\n  #\n###",
                "#\n# A glider\n####\n.O.\n..O\nOOO",
                "! A glider\n2k@!\n.O\n2.O\n3O",
                "2k1h@!\n.O\n2.O\n3O",
                "x = 3, y = 3, rule = B3/S23,\nbp$2bq$3w!",
                "x = 3, y = 3, h = 1, rule = B3/S23, colour = red\nbo$2bo$3o!",
                "x = 3, y = 3\nbo$2bo$3o",
                "[M2]\n#r is a comment\n#Remark\n$$....*$.....*$...***$",
                "#Life 1.05\n#P -1 -1\n.*\n\n..*\n\n***",
                "# Life 1.06\n0 -1\n1 0\n-1 1\n0 1\n1 1",
                "x\u00C2\u00A0=\u00A03,\u00C2\u00A0y = 3\nbo$2bo$3o!",
                "x = 3, y = 3, rule = LifeHistory\nBAD$2BC$EAA!",
                "[M2] (golly)\r\n#R B3/S23\r\n\r\n$$....*$.....*$...***$\r\n",
                "[M2]\n$$$$$$*$.*$\n.......*$\n**$\n4 0 1 2 3\n",
                "!Name: Glider\n.O\n..O\nOOO",
                "\n.*.\n..* \n***\n\n",
                ".o\r\n..o\r\nooo\r\n! a remark below",
                "#Life 1.05\n#D Two blocks\n#N\n#P -1 -1\n.*\n#P\n.*\n#P -1 1\n***",
                "#life 1.06\r\n0 -1\r\n\r\n1\t0\r\n-1  1\r\n0 1\r\n1 1"
            })
    void everyFormatAndVariantGivesTheSameGlider(String bytes) throws IOException {
        Path file = Files.writeString(folder.resolve("any.name"), bytes, StandardCharsets.ISO_8859_1);

        Pattern pattern = PatternReader.read(file, Optional.empty()).pattern();

        assertThat(pattern.rule()).isEqualTo(Rule.CONWAY);
        assertThat(NaiveLife.points(pattern.cells()))
                .containsExactlyInAnyOrder(
                        new Point(0, -1), new Point(1, 0), new Point(-1, 1), new Point(0, 1), new Point(1, 1));
    }

    @Test
    void countsApplyToRowsAndCells() {
        assertThat(NaiveLife.points(PatternReader.parse("#CXRLE Pos=0,0\no3$o!").cells()))
                .containsExactlyInAnyOrder(new Point(0, 0), new Point(0, 3));
        assertThat(PatternReader.parse("200o!").cells().population()).isEqualTo(200);
        assertThat(PatternReader.parse("2\n00o!").cells().population()).isEqualTo(200);
    }

    @Test
    void aBlankLineInPlaintextIsARow() {
        assertThat(PatternReader.parse("OO\n\nOO")).isEqualTo(PatternReader.parse("2o2$2o!"));
    }

    @Test
    void plaintextMayHaveCountsAndHashes() {
        assertThat(PatternReader.parse("OO10.OO")).isEqualTo(PatternReader.parse("2o10b2o!"));
        assertThat(PatternReader.parse("##\n##")).isEqualTo(PatternReader.parse("2o$2o!"));
        assertThat(PatternReader.parse("#.#\n###")).isEqualTo(PatternReader.parse("obo$3o!"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "#Life 1.06\n#R 23/36\n0 0",
                "#Life 1.05\n#R23/36\n*",
                "[M2]\n#RB36/S23\n*$",
                "[M2]\n#R\tB36/S23\n*$",
                "#r23/36\no!",
                "x=1,y=1,rule=B36/S23 h=2\no!"
            })
    void everyFormatGivesItsRuleWithOrWithoutABlank(String text) {
        assertThat(PatternReader.parse(text).rule()).hasToString("B36/S23");
    }

    @Test
    void aPatternWhoseHeaderIsLargerThanItsWorldStartsAtTheCorner() {
        assertThat(PatternReader.parse("x = 20, y = 20, rule = B3/S23:T10,10\n5o!")
                        .cells()
                        .boundingBox())
                .contains(new Bounds(-5, -5, -1, -5));
    }

    @Test
    void aGliderCrossesTheEdgeOfTheLargestTorus() {
        Universe universe = LifeEngine.AUTO.start(PatternReader.parse(
                "#CXRLE Pos=999999997,999999997\nx = 3, y = 3, rule = B3/S23:T2000000000,2000000000\nbo$2bo$3o!"));

        universe.advance(12);

        assertThat(universe.snapshot().cells().boundingBox())
                .contains(new Bounds(-1_000_000_000, -1_000_000_000, -999_999_998, -999_999_998));
    }

    @Test
    void commentsGiveTheGenerationAndTheRule() {
        assertThat(PatternReader.parse("#CXRLE Gen=40\no!").generation()).isEqualTo(40);
        assertThat(PatternReader.parse("#r 23/36\no!").rule()).hasToString("B36/S23");
        assertThat(PatternReader.parse("#Life 1.05\n#R 23/36\n*").rule()).hasToString("B36/S23");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            b36s23        | B36/S23
            S23/B36       | B36/S23
            23/36         | B36/S23
            B2/S          | B2/S
            /2            | B2/S
            Life:t64      | B3/S23:T64,64
            B3/S23:P0,9   | B3/S23:P0,9
            B3/S23:T0,0   | B3/S23
            """)
    void everyRuleNotationParsesToTheCanonicalForm(String text, String canonical) {
        assertThat(Rule.parse(text)).hasToString(canonical);
    }

    @Test
    void cellsOutsideTheWorldAreDroppedAndCounted() {
        Pattern.Clipped placed =
                PatternReader.parse("x = 9, y = 1, rule = Odd\n9o!", Optional.of(Rule.parse("Life:P4")));

        assertThat(placed.dropped()).isEqualTo(5);
        assertThat(placed.pattern().cells().boundingBox()).contains(new Bounds(-2, 0, 1, 0));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            x=1,y=1,rule=345/2/4~o!        | more than two states
            x=1,y=1,rule=WireWorld~A!      | two-state
            x=1,y=1,rule=B3/S2-i34q~o!     | non-totalistic
            x=1,y=1,rule=B2/S34H~o!        | hexagonal
            x=1,y=1,rule=B2/S013V~o!       | von Neumann
            x=1,y=1,rule=B03/S23~o!        | B0
            x=1,y=1,rule=B3/S23:K4*,4~o!   | Klein bottle
            x=1,y=1,rule=B3/S23:C4,4~o!    | cross-surface
            x=1,y=1,rule=B3/S23:S4~o!      | sphere
            x=1,y=1,rule=B3/S23:T4+1,4~o!  | unshifted torus
            [M2]~1 0 1 2 1                 | more than two states
            [M2]~*$~4 1 2 0 0              | line 3: the child 2 is not one of the 1 nodes
            [M2]~*$~4 1 0 0 0~6 2 0 0 0    | line 4: the child 2 has the wrong size
            [M2]~*$~4 1 0 0                | line 3: a node needs five numbers
            [M2]~.........*$               | larger than 8x8
            [M2]~1001 0 0 0 0              | level must be from 4 to 1000
            x=1,y=1,rule=LifeHistory~AF!   | state F
            bo$2bo$3                       | cut off
            x = 1~o!                       | line 1: the header
            2o$~oCo!                       | line 2: 'C' is not a cell
            A2B!                           | third state
            !Name~.O~.Z                    | line 3: 'Z' is not a cell
            .q.~..q~qqq                    | line 1: 'q' is not a cell
            010~001~111                    | line 1: a number in a row
            .1.~1.1.                       | line 1: a number in a row
            x=1,y=9~o$o$o$o$o$o            | it has 6 of its header's 9 rows
            x=1,y=1,rule=Life, 3o!         | line 1: the header
            x=2,y=1~pA!                    | more than two states
            x=1,y=1,rule=Life:T2000000001  | at most 2,000,000,000
            '#Life 1.05~#RHighLife~*'      | two-state
            '#Life 1.06~1 2~3'             | line 3: two numbers
            '#C only a comment'            | no pattern
            2000000000o!                   | too large
            99999999999999999999o!         | too large
            '#Life 1.06~0 99999999999'     | too large
            """)
    void unsupportedInputIsRejectedWithAReason(String lines, String reason) {
        assertThatThrownBy(() -> PatternReader.parse(lines.replace('~', '\n')))
                .isInstanceOf(RefusalException.class)
                .hasMessageContaining(reason);
    }

    @Test
    void theLimitsAcceptAFull8192SquareAndRejectAHugeFile() throws IOException {
        Path huge = folder.resolve("huge.rle");
        try (var sparse = new RandomAccessFile(huge.toFile(), "rw")) {
            sparse.setLength((96L << 20) + 1);
        }

        assertThat(PatternReader.parse("8192o$".repeat(8192)).cells().population())
                .isEqualTo(8192 * 8192);
        assertThatThrownBy(() -> PatternReader.read(huge, Optional.empty())).hasMessageContaining("96 MB");
    }

    @Test
    void aGzipFileReadsAsItsContentAndItsLimitCountsUnpackedBytes() throws IOException {
        var packed = new ByteArrayInputStream(gzip("3o!".getBytes(StandardCharsets.UTF_8)));
        byte[] megabyte = gzip(new byte[1 << 20]);
        var gigabytes = new ByteArrayOutputStream();
        IntStream.range(0, 4096).forEach(any -> gigabytes.writeBytes(megabyte));

        assertThat(PatternReader.read(packed, Optional.empty()).pattern()).isEqualTo(PatternReader.parse("3o!"));
        assertThatThrownBy(
                        () -> PatternReader.read(new ByteArrayInputStream(gigabytes.toByteArray()), Optional.empty()))
                .hasMessageContaining("96 MB");
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-16", "UTF-16LE", "UTF-16BE", "x-UTF-16LE-BOM"})
    void utf16IsRefusedAsSuch(String encoding) throws IOException {
        var in = new ByteArrayInputStream("bo$2bo$3o!".getBytes(encoding));

        assertThatThrownBy(() -> PatternReader.read(in, Optional.empty())).hasMessage("the file is not UTF-8 text");
    }

    @ParameterizedTest
    @ValueSource(ints = {40, 200})
    void aFewLinesThatStandForMoreCellsThanAnyMemoryRunButDoNotUnpack(int level) {
        Pattern blocks = PatternReader.parse(fieldOfBlocks(level));
        Universe universe = LifeEngine.AUTO.start(blocks);
        universe.advance(1_000_000_000_000_000_000L);

        assertThat(universe.snapshot().cells().population())
                .isEqualTo(BigInteger.valueOf(4).pow(level - 2));
        assertThat(PatternReader.parse(MacrocellWriter.write(blocks))).isEqualTo(blocks);
        assertThatThrownBy(() -> LifeEngine.TILES.start(blocks)).hasMessageContaining("too large");
        assertThatThrownBy(() -> Piece.of(blocks.cells(), new Bounds(0, 0, 999_999, 999_999)))
                .hasMessageContaining("too large");
        assertThatThrownBy(() -> PatternWriter.forName(Path.of("a.rle")).write(blocks, OutputStream.nullOutputStream()))
                .hasMessageContaining(".mc");
    }

    private static String fieldOfBlocks(int level) {
        return IntStream.rangeClosed(4, level)
                .mapToObj(each -> each + (" " + (each - 3)).repeat(4))
                .collect(Collectors.joining("\n", "[M2]\n**$**$\n", "\n"));
    }

    static byte[] gzip(byte[] content) throws IOException {
        var packed = new ByteArrayOutputStream();
        try (var out = new GZIPOutputStream(packed)) {
            out.write(content);
        }
        return packed.toByteArray();
    }
}
