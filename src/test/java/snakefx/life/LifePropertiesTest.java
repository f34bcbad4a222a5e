package snakefx.life;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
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
import snakefx.life.NaiveLife.Point;
import snakefx.life.format.PatternReader;
import snakefx.life.format.RleWriter;

class LifePropertiesTest {
    private static final List<String> FILES = List.of(
            "#CXRLE Pos=-4,7 Gen=12\n#r 23/36\nx = 9, y = 4, rule = B3/S23:T30,20\n2bo$12o2$\n3o!",
            "!Name: rows\n.O.\n\n**O\n",
            "#Life 1.05\n#R 23/3\n#P -3 12\n.*\n**\n#P\n*",
            "#Life 1.06\n0 -1\n14 200\n");

    @Provide
    Arbitrary<Rule> rules() {
        Arbitrary<Integer> side = Arbitraries.of(0, 0, 1, 2, 3, 17, 63, 64, 65, 127, 130, 157);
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

    @Property(seed = "1", tries = 150)
    void universeMatchesNaiveLifeEvenWhenEditedMidRun(@ForAll("rules") Rule rule, @ForAll long seed) {
        var random = new Random(seed);
        Cells first = randomSoups(rule, random);
        var universe = new TileUniverse(new Pattern(rule, 0, first));
        Set<Point> expected = NaiveLife.points(first);

        for (int generation = 0; generation < 14; generation++) {
            if (generation == 8) {
                Cells drawn = randomSoups(rule, random);
                universe.setCells(drawn, true);
                expected.addAll(NaiveLife.points(drawn));
            }
            universe.advance(1);
            expected = NaiveLife.step(expected, rule);
            assertThat(universe.population()).isEqualTo(expected.size());
        }
        assertThat(NaiveLife.points(universe.snapshot().cells()).equals(expected))
                .isTrue();
    }

    @Example
    void universeMatchesNaiveLifeWhenComputedInParallel() {
        var cells = new Cells.Builder(World.PLANE);
        Cells pentomino = PatternReader.parse("b2o$2o$bo").cells();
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

    @Property(seed = "2")
    void writingAndReadingGivesThePatternBack(@ForAll("rules") Rule rule, @ForAll long seed) {
        var random = new Random(seed);
        var pattern = new Pattern(rule, random.nextInt(5000), randomSoups(rule, random));

        String rle = RleWriter.write(pattern);

        assertThat(PatternReader.parse(rle)).isEqualTo(pattern);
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
            var universe = new TileUniverse(PatternReader.parse(text.toString()));
            universe.advance(1);
            assertThat(PatternReader.parse(RleWriter.write(universe.snapshot())))
                    .isEqualTo(universe.snapshot());
        } catch (LifeException error) {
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

    private static long randomBoundary(int side, Random random) {
        return (random.nextInt(3) - 1L) * (random.nextBoolean() ? 64 : side / 2);
    }
}
