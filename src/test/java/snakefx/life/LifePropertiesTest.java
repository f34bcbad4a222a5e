package snakefx.life;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.Tuple;
import snakefx.common.RefusalException;
import snakefx.life.NaiveLife.Point;
import snakefx.life.format.MacrocellWriter;
import snakefx.life.format.PatternReader;
import snakefx.life.format.RleWriter;

class LifePropertiesTest {
    private static final List<String> FILES = List.of(
            "#CXRLE Pos=-4,7 Gen=12\n#r 23/36\nx = 9, y = 4, rule = B3/S23:T30,20\n2bo$12o2$\n3o!",
            "!Name: rows\n.O.\n\n**O\n",
            "#Life 1.05\n#R 23/3\n#P -3 12\n.*\n**\n#P\n*",
            "#Life 1.06\n0 -1\n14 200\n",
            "[M2] (a writer)\n#R B36/S23\n#G 7\n.*$..*$***$\n$$.**$\n4 1 0 2 1\n5 3 0 0 3\n6 4 4 0 4\n",
            "x = 5, y = 2, rule = LifeHistory\nA2BC$.DE!");

    @Provide
    Arbitrary<Rule> rules() {
        Arbitrary<Integer> side = Arbitraries.of(0, 0, 1, 2, 3, 17, 24, 63, 64, 65, 127, 130, 157);
        Arbitrary<World> worlds =
                Combinators.combine(side, side, Arbitraries.of(true, false)).as(World::new);
        Arbitrary<Rule> random = Combinators.combine(
                        Arbitraries.integers().between(0, 255),
                        Arbitraries.integers().between(0, 511))
                .as((birth, survival) -> new Rule(birth << 1, survival, World.PLANE));
        return Combinators.combine(
                        Arbitraries.oneOf(Arbitraries.just(Rule.CONWAY), random),
                        Arbitraries.frequencyOf(Tuple.of(1, Arbitraries.just(World.PLANE)), Tuple.of(4, worlds)))
                .as(Rule::withWorld);
    }

    @Property(seed = "1", tries = 100)
    void universeMatchesNaiveLifeEvenWhenEditedMidRun(@ForAll("rules") Rule rule, @ForAll long seed) {
        var random = new Random(seed);
        Cells first = randomSoups(rule, random);
        Universe universe = new TileUniverse(new Pattern(rule, 0, first));
        Set<Point> expected = NaiveLife.points(first);

        for (int leap = 0; leap < 5; leap++) {
            if (leap == 3) {
                Cells drawn = randomSoups(rule, random);
                universe = new TileUniverse(
                        new Pattern(rule, 0, universe.snapshot().cells().with(drawn, true)));
                expected.addAll(NaiveLife.points(drawn));
            }
            int generations = List.of(1, 1, 2, 5, 12, 25).get(random.nextInt(6));
            universe.advance(generations);
            for (int i = 0; i < generations; i++) {
                expected = NaiveLife.step(expected, rule);
            }
            assertThat(universe.snapshot().cells().population()).isEqualTo(expected.size());
        }
        assertThat(NaiveLife.points(universe.snapshot().cells()).equals(expected))
                .isTrue();
    }

    @Property(seed = "21", tries = 3000)
    void plaintextIsRefusedOrEveryCharacterCounts(@ForAll long seed) {
        var random = new Random(seed);
        String alive = List.of("O", "o*", "x", "X0", "#", "#Ox").get(random.nextInt(6));
        var rows = new StringBuilder("." + alive.charAt(0) + "\n");
        int population = 1;
        boolean hasStranger = false;
        for (int i = random.nextInt(30); i > 0; i--) {
            int choice = random.nextInt(40);
            if (choice == 0 && rows.charAt(rows.length() - 1) == '.') {
                rows.append("Zq@,;+-_\u00E9".charAt(random.nextInt(9)));
                hasStranger = true;
            } else if (choice < 15) {
                int count = choice < 3 ? 2 + random.nextInt(8) : 1;
                rows.append(count > 1 ? "." + count + "O" : alive.charAt(random.nextInt(alive.length())));
                population += count;
            } else {
                rows.append(choice < 34 ? '.' : '\n');
            }
        }
        try {
            assertThat(PatternReader.parse(rows.toString()).cells().population())
                    .isEqualTo(population);
            assertThat(hasStranger).isFalse();
        } catch (RefusalException refused) {
            assertThat(hasStranger).as(rows + refused.getMessage()).isTrue();
        }
    }

    @Example
    void universeMatchesNaiveLifeWhenComputedInParallel() {
        var cells = new Cells.Builder(World.PLANE);
        Cells pentomino = PatternReader.parse("b2o$2o$bo").cells().unpacked();
        for (int i = 0; i < 900; i++) {
            long left = i % 30 * 63;
            long top = i / 30 * 65;
            pentomino.forEachRun((x, y, length) -> cells.add(x + left, y + top, length));
        }
        var universe = new TileUniverse(new Pattern(Rule.CONWAY, 0, cells.build()));
        Set<Point> expected = NaiveLife.points(universe.snapshot().cells());

        universe.advance(10);
        for (int generation = 0; generation < 10; generation++) {
            expected = NaiveLife.step(expected, Rule.CONWAY);
        }

        assertThat(NaiveLife.points(universe.snapshot().cells()).equals(expected))
                .isTrue();
    }

    @Property(seed = "4", tries = 80)
    void bothEnginesGiveTheSameCells(@ForAll("rules") Rule anyRule, @ForAll long seed) {
        var random = new Random(seed);
        Rule rule = anyRule.withWorld(World.PLANE);
        var pattern = new Pattern(rule, 0, randomSoups(rule, random));
        var tiles = new TileUniverse(pattern);
        // The small table has room for the cells that these generations can reach, and for little else.
        List<Universe> others =
                List.of(new HashUniverse(pattern), new HashUniverse(pattern, 1200), new AutoUniverse(pattern));

        for (int leap = 0; leap < 3; leap++) {
            int generations = random.nextInt(40);
            tiles.advance(generations);
            for (Universe other : others) {
                other.advance(generations);
                assertThat(other.snapshot().cells().unpacked())
                        .isEqualTo(tiles.snapshot().cells());
            }
        }
    }

    @Example
    void aTableThatIsCollectedManyTimesGivesTheSameCells() {
        Pattern acorn = PatternReader.parse("bo$3bo$2o2b3o");
        var roomy = new HashUniverse(acorn);
        var small = new HashUniverse(acorn, 800);

        roomy.advance(6000);
        small.advance(6000);

        assertThat(small.work())
                .as("results, each of which needs a node")
                .isGreaterThan(Math.max(roomy.work(), 20 * 800));
        assertThat(small.snapshot()).isEqualTo(roomy.snapshot());
    }

    @Property(seed = "5", tries = 200)
    void aQuadtreeActsAsItsTilesDo(@ForAll long seed, @ForAll boolean alive) {
        var random = new Random(seed);
        Cells cells = randomSoups(Rule.CONWAY, random);
        Cells drawn = randomSoups(Rule.CONWAY, random);
        Bounds area = new Bounds(-70, -70, 0, 0).moved(random.nextInt(70), random.nextInt(70));
        Quadtree tree = cells.packed();

        assertThat(tree.population()).isEqualTo(cells.population());
        assertThat(tree.boundingBox()).isEqualTo(cells.boundingBox());
        assertThat(tree.within(area)).isEqualTo(cells.within(area));
        assertThat(tree.with(drawn, alive).unpacked()).isEqualTo(cells.with(drawn, alive));
    }

    @Property(seed = "2", tries = 300)
    void writingAndReadingGivesThePatternBack(@ForAll("rules") Rule rule, @ForAll long seed) {
        var random = new Random(seed);
        var pattern = new Pattern(rule, random.nextInt(5000), randomSoups(rule, random));

        String rle = RleWriter.write(pattern);

        assertThat(PatternReader.parse(rle)).isEqualTo(pattern);
        Pattern read = PatternReader.parse(MacrocellWriter.write(pattern));
        assertThat(read.withCells(read.cells().unpacked())).isEqualTo(pattern);
        assertThat(rle.lines()).allMatch(line -> line.length() <= 70);
    }

    @Property(seed = "3", tries = 3000)
    void aMutatedFileGivesAPatternOrAClearError(@ForAll long seed) {
        var random = new Random(seed);
        var text = new StringBuilder(FILES.get(random.nextInt(FILES.size())));
        String symbols = "0123456789bo$!#xy=,:/-.*PTRB \n\r\0\u00ff";
        for (int edits = 1 + random.nextInt(4); edits > 0; edits--) {
            int at = random.nextInt(text.length() + 1);
            String symbol = Character.toString(symbols.charAt(random.nextInt(symbols.length())));
            text.replace(at, at + random.nextInt(3), symbol.repeat(random.nextInt(10) == 0 ? 22 : random.nextInt(3)));
        }

        try {
            Universe universe = LifeEngine.AUTO.start(PatternReader.parse(text.toString()));
            universe.advance(1);
            Pattern end = universe.snapshot();
            assertThat(PatternReader.parse(RleWriter.write(end)))
                    .isEqualTo(end.withCells(end.cells().unpacked()));
        } catch (RefusalException error) {
            assertThat(error.getMessage()).matches("(?s)(line \\d+:|rule '|the |there ).{10,}");
        }
    }

    /** Returns soups that straddle the corners of tiles and of the world, where bugs are most likely. */
    private static Cells randomSoups(Rule rule, Random random) {
        var cells = new Cells.Builder(rule.world());
        for (int soup = random.nextInt(5); soup > 0; soup--) {
            long left = randomBoundary(rule.world().width(), random) - 8;
            long top = randomBoundary(rule.world().height(), random) - 8;
            int density = 1 + random.nextInt(9);
            for (int i = 0; i < 256; i++) {
                if (random.nextInt(10) < density) {
                    cells.add(left + i % 16, top + i / 16, 1);
                }
            }
        }
        return cells.build();
    }

    @Property(seed = "6", tries = 500)
    void aMutatedGzipFileGivesItsPatternOrAClearError(@ForAll long seed) throws IOException {
        var random = new Random(seed);
        String text = FILES.get(random.nextInt(FILES.size()));
        byte[] bytes = PatternFilesTest.gzip(text.getBytes(StandardCharsets.UTF_8));
        bytes[2 + random.nextInt(bytes.length - 2)] ^= (byte) random.nextInt(256);
        var in = new ByteArrayInputStream(
                bytes, 0, random.nextBoolean() ? bytes.length : 2 + random.nextInt(bytes.length - 2));

        try {
            assertThat(PatternReader.read(in, Optional.empty()).pattern()).isEqualTo(PatternReader.parse(text));
        } catch (RefusalException error) {
            assertThat(error).hasMessage("the gzip file is damaged or cut off");
        }
    }

    private static long randomBoundary(int side, Random random) {
        return (random.nextInt(3) - 1L) * (random.nextBoolean() ? 64 : side / 2);
    }
}
