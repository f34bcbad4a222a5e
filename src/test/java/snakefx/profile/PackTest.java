package snakefx.profile;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import snakefx.cli.KeyScript;
import snakefx.content.Maze;
import snakefx.content.Mode;
import snakefx.content.Setup;
import snakefx.content.level.LevelReader;
import snakefx.content.level.Pack;
import snakefx.content.level.PackWriter;
import snakefx.session.Run;
import snakefx.storage.DataFolder;
import snakefx.testing.Packs;

class PackTest {
    @TempDir
    Path folder;

    @Test
    void aFolderReadsAsItsZipDoes() throws IOException {
        for (Map.Entry<String, String> file : Packs.WALKS.entrySet()) {
            Files.writeString(Files.createDirectories(folder.resolve("walks")).resolve(file.getKey()), file.getValue());
        }
        Path copy = folder.resolve("copy.zip");
        try (OutputStream out = Files.newOutputStream(copy)) {
            PackWriter.copy(folder.resolve("walks"), out);
        }

        assertThat(List.of(folder.resolve("walks"), copy))
                .map(PackTest::summary)
                .containsOnly(summary(zip(Packs.WALKS)))
                .first()
                .asString()
                .startsWith("Garden walks by Ada: garden-walks/gate pond 6x2, garden-walks/pond pond 6x2");
    }

    @ParameterizedTest
    @CsvSource({
        "Walks/, UTF-8, caf\u00e9",
        "Walks\\, IBM437, CAF\u00c9",
        "./, UTF-8, cafe\u0301",
        "Walks/, ISO-8859-1, cafe\u00cc\u0081"
    })
    void aZipAsPeopleMakeItIsRead(String enclosing, String charset, String name) throws IOException {
        Map<String, String> files = Map.of(
                enclosing + "pack.json",
                "\uFEFF" + Packs.INDEX.replace("pond.txt", "caf\u00e9.txt").replace("\n", "\r\n"),
                enclosing + "gate.txt",
                Packs.GATE,
                enclosing + name + ".txt",
                Packs.GATE,
                "__MACOSX/Walks/pack.json",
                "junk",
                enclosing + ".DS_Store",
                "junk");

        Path zip = Files.write(folder.resolve("walks.ZIP"), Packs.bytes(files, Charset.forName(charset)));

        assertThat(summary(zip))
                .isEqualTo("Garden walks by Ada: garden-walks/gate pond 6x2, garden-walks/caf\u00e9 pond 6x2 []");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ?.                 | pond.txt: line 1, column 1: unknown mark
            ; puzzle: 1/@*/..  | either puzzles or mazes
            @#*/.#.            | cannot reach this apple
            """)
    void aBadLevelCostsOnlyItself(String text, String cause) throws IOException {
        assertThat(summary(zip(Packs.with("pond.txt", text.replace('/', '\n')))))
                .contains(": garden-walks/gate pond 6x2 [", cause);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "pond.txt"  | "../pond.txt"    | '../pond.txt' lies outside the pack
            "pond.txt"  | "/etc/passwd"    | lies outside the pack
            "pond.txt"  | "C:pond.txt"     | lies outside the pack
            "pond.txt"  | "gone.txt"       | gone.txt: No such file
            "pond.txt"  | "Gate.txt"       | the level is listed twice
            "pond.txt"  | 7                | 'levels' is missing or wrong
            "format": 1 | "format": 2      | newer version
            "format": 1 | "format": "1"    | 'format' is missing or wrong
            garden-walk | a/b              | the id
            "pond",     | "moon",          | moon
            "Morning",  | "M", "map": [1], | a map needs two numbers
            "author"    | "name"           | not JSON, at line 1
            ]}]}        | ]}]} x           | not JSON, at line 2
            """, quoteCharacter = '`')
    void aFaultInTheIndexIsNamed(String before, String after, String cause) throws IOException {
        assertThat(summary(zip(Packs.with("pack.json", Packs.INDEX.replace(before, after)))))
                .contains(cause);
    }

    @Test
    void aPackPastALimitIsRefused() throws IOException {
        byte[] bomb = Packs.bytes(Packs.with("pond.txt", ".".repeat(21 << 20)), StandardCharsets.UTF_8);
        assertThat(summary(Files.write(folder.resolve("bomb.zip"), bomb))).contains("at most 20 MB");

        // The zip's last entry now claims to inflate to a few bytes.
        ByteBuffer.wrap(bomb)
                .order(ByteOrder.LITTLE_ENDIAN)
                .putInt(new String(bomb, StandardCharsets.ISO_8859_1).lastIndexOf("PK\u0001\u0002") + 24, 9);
        assertThat(summary(Files.write(folder.resolve("liar.zip"), bomb))).contains("at most 20 MB");
        assertThat(summary(zip(Packs.with("../evil.txt", "")))).contains("lies outside the pack");
        assertThat(summary(zip(
                        Packs.with("pack.json", Packs.INDEX.replace("\"gate.txt\",", "\"gate.txt\",".repeat(500))))))
                .contains("at most 500 levels");
    }

    @Test
    void aLongChapterGoesOnOnFurtherMaps() throws IOException {
        var files = new TreeMap<String, String>();
        IntStream.range(0, 40).forEach(number -> files.put(number + ".txt", Packs.GATE));
        files.put("pack.json", Packs.INDEX.replace("gate.txt\", \"pond.txt", String.join("\", \"", files.keySet())));

        Pack pack = ((LevelFile.OfPack) PackRepository.read(zip(files))).pack();

        assertThat(pack.chapters()).hasSize(3);
        assertThat(pack.entries())
                .extracting(Pack.Entry::chapter, Pack.Entry::place)
                .hasSize(40)
                .doesNotHaveDuplicates();
    }

    /** A changed zip is refused, or loses some levels, but never gives another level than was put in. */
    @Test
    void noChangeToAZipOrToItsIndexIsMisread() throws IOException {
        var random = new Random(1);
        byte[] sound = Packs.bytes(Packs.WALKS, StandardCharsets.UTF_8);
        var outcomes = new HashSet<Class<?>>();
        for (int i = 0; i < 600; i++) {
            byte[] bytes = i % 2 == 0
                    ? Arrays.copyOf(sound, i % 8 == 0 ? random.nextInt(sound.length) + 1 : sound.length)
                    : Packs.INDEX.getBytes(StandardCharsets.UTF_8);
            bytes[random.nextInt(bytes.length)] =
                    (byte) (random.nextBoolean() ? random.nextInt(256) : "[]{},:\"/.0".charAt(random.nextInt(10)));

            LevelFile read = PackRepository.read(
                    i % 2 == 0
                            ? Files.write(folder.resolve("changed.zip"), bytes)
                            : zip(Packs.with("pack.json", new String(bytes, StandardCharsets.UTF_8))));

            outcomes.add(read.getClass());
            if (read instanceof LevelFile.OfPack it) {
                assertThat(it.pack().entries())
                        .allMatch(entry ->
                                Packs.WALKS.containsValue(entry.level().get().text() + "\n"));
            } else {
                assertThat(((LevelFile.Bad) read).cause().id())
                        .as("change %d", i)
                        .isNotEqualTo("verbatim");
            }
        }
        assertThat(outcomes).hasSize(2);
    }

    @Test
    void aWinCountsForItsPackEvenAfterTheRunWasContinuedAndOutlivesThePack() throws Exception {
        Path zip = Packs.zip(Files.createDirectories(folder.resolve("packs")).resolve("walks.zip"), Packs.WALKS);
        Maze maze =
                Maze.in(((LevelFile.OfPack) PackRepository.read(zip)).pack()).get(0);
        var profile = new Profile(new DataFolder(folder), Clock.systemUTC());
        var left = new Run(maze.setup());
        new KeyScript(".").play(left.recording());
        profile.runs().enter(left, true);
        profile.flush();

        Run resumed = profile.runs().resume().get().orElseThrow();
        new KeyScript("...").play(resumed.recording());
        profile.runs().enter(resumed, false);
        profile.flush();
        Files.delete(zip);

        assertThat(new DataFolder(folder).campaign().read().value().stars(maze)).isEqualTo(3);
    }

    @Test
    void aLevelByItselfEarnsStarsOnlyIfItHasAPar() {
        assertThat(Setup.of(Mode.CLASSIC, LevelReader.parse(Packs.GATE, ""))
                        .kind()
                        .stop())
                .hasValueSatisfying(maze -> assertThat(maze.isOnAMap()).isFalse());
        assertThat(Setup.of(Mode.CLASSIC, LevelReader.parse(Packs.GATE, ""))
                        .withSpeed(1)
                        .kind()
                        .stop())
                .isEmpty();
        assertThat(Setup.of(Mode.CLASSIC, LevelReader.parse(Packs.GATE.replace("par", "note"), ""))
                        .kind()
                        .stop())
                .isEmpty();
    }

    private Path zip(Map<String, String> files) throws IOException {
        return Packs.zip(folder.resolve("pack.zip"), files);
    }

    private static String summary(Path path) {
        LevelFile file = PackRepository.read(path);
        if (file instanceof LevelFile.OfPack it) {
            return it.pack().name() + " by " + it.pack().author().orElseThrow() + ": "
                    + it.pack().entries().stream()
                            .map(entry ->
                                    entry.id() + " " + entry.chapter().theme().id() + " "
                                            + entry.level().get().size())
                            .collect(Collectors.joining(", "))
                    + " " + it.pack().problems();
        }
        return ((LevelFile.Bad) file).cause().toString();
    }
}
