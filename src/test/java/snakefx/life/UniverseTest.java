package snakefx.life;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import snakefx.life.format.PatternReader;
import snakefx.life.format.RleWriter;

class UniverseTest {
    private static final String GUN =
            "24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$" + "10bo5bo7bo$11bo3bo$12b2o";

    @ParameterizedTest
    @CsvSource({
        "b2o$2o$bo, 100, 121, 121, 121",
        "b2o$2o$bo, 1103, 116, 110, 113",
        "bo$3bo$2o2b3o, 1000, 457, 408, 350",
        "bo$3bo$2o2b3o, 5206, 633, 246, 93",
        "6bo$2o$bo3b3o, 129, 2, 2, 2",
        "6bo$2o$bo3b3o, 130, 0, 0, 0",
        GUN + ", 300, 86, 66, 93",
        GUN + ", 1000, 213, 84, 289",
        "bo$2bo$3o, 256, 5, 4, 5"
    })
    void knownPopulations(String rle, int generations, int plane, int box, int torus) {
        for (LifeEngine engine : LifeEngine.values()) {
            assertThat(run(engine, rle, "Life", generations).cells().population())
                    .isEqualTo(plane);
        }
        assertThat(run(LifeEngine.AUTO, rle, "Life:P157,99", generations)
                        .cells()
                        .population())
                .isEqualTo(box);
        assertThat(run(LifeEngine.AUTO, rle, "Life:T64,64", generations).cells().population())
                .isEqualTo(torus);
    }

    @Test
    void aRuleWithNoSurvival() {
        assertThat(RleWriter.write(run(LifeEngine.TILES, "2o!", "B2/S", 1))).endsWith("\n2o2$2o!\n");
    }

    @Test
    void twoGlidersAMillionCellsApartUseAtMostEightTiles() {
        Pattern pattern = run(LifeEngine.TILES, "bo$2bo$3o1000000$1000001bo$1000002bo$1000000b3o", "Life", 4000);

        assertThat(pattern.cells().population()).isEqualTo(10);
        assertThat(pattern.cells().tileCount()).isLessThanOrEqualTo(8);
    }

    @Test
    void aStillLifeSkipsToAnyGeneration() {
        assertThat(run(LifeEngine.TILES, "2o$2o", "Life", 1_000_000_000_000L).generation())
                .isEqualTo(1_000_000_000_000L);
    }

    @Test
    void exceedingTheTileLimitStopsAtACompleteGenerationThatCanBeSaved() {
        var corners = new Cells.Builder(World.PLANE);
        for (int i = 0; i < 40_000; i++) {
            corners.add(i % 200 * 192 + 20, i / 200 * 192 + 20, 1);
        }
        var universe = new TileUniverse(new Pattern(Rule.parse("B1/S"), 0, corners.build()));

        assertThatThrownBy(() -> universe.advance(100)).hasMessageContaining("too large");

        assertThat(universe.generation()).isEqualTo(12);
        assertThat(PatternReader.parse(RleWriter.write(universe.snapshot()))
                        .cells()
                        .population())
                .isEqualTo(run(LifeEngine.HASH, "o", "B1/S", 12)
                                .cells()
                                .population()
                                .intValue()
                        * 40_000);
    }

    @Test
    void aGunRunsTo10ToThe18WithAnExactPopulation() {
        // The gun has 36 cells in this phase, and adds a glider of 5 in every 30 generations.
        long generations = 999_999_999_999_999_990L;

        assertThat(run(LifeEngine.AUTO, GUN, "Life", generations).cells().population())
                .isEqualTo(36 + generations / 30 * 5);
    }

    @Test
    void aJumpThatIsStoppedAgainAndAgainStillArrives() {
        Universe universe = LifeEngine.AUTO.start(PatternReader.parse("bo$3bo$2o2b3o"));
        int calls = 0;
        for (; universe.generation() < 1L << 40; calls++) {
            universe.advance((1L << 40) - universe.generation(), () -> true);
        }

        assertThat(calls).isGreaterThan(40);
        assertThat(universe.snapshot().cells().population()).isEqualTo(633);
    }

    @Test
    void chaosStaysWithTheTilesAndRegularityGoesToHashLife() {
        Cells soup = Piece.soup(new Bounds(0, 0, 511, 511), new Random(1)).cells();
        Universe chaos = LifeEngine.AUTO.start(new Pattern(Rule.CONWAY, 0, soup.packed()));
        chaos.advance(200);

        assertThat(chaos.snapshot().cells()).isInstanceOf(Cells.class);
        assertThat(run(LifeEngine.AUTO, GUN, "Life", 100_000).cells()).isInstanceOf(Quadtree.class);
    }

    @Test
    void aPatternThatOutgrowsTheTableStopsWithTheReason() {
        var universe = new HashUniverse(
                new Pattern(
                        Rule.parse("B2/S"), 0, PatternReader.parse("2o$o2bo").cells()),
                300);

        assertThatThrownBy(() -> universe.advance(10_000)).hasMessageContaining("too large");
        assertThat(universe.snapshot().cells().unpacked())
                .isEqualTo(run(LifeEngine.TILES, "2o$o2bo", "B2/S", universe.generation())
                        .cells());
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 2, 4, 7, 40})
    void aGridHoldsEachCellOnceAtAnyZoom(int shift) {
        Cells soup = Piece.soup(new Bounds(0, 0, 99, 99), new Random(1)).cells();
        for (LiveCells cells : List.of(soup, soup.packed())) {
            var grid = new DensityGrid(new Bounds(-128, -128, 127, 127), shift);
            cells.addTo(grid);

            double sum = IntStream.range(0, grid.rows() * grid.columns())
                    .mapToDouble(i -> grid.density(i % grid.columns(), i / grid.columns()))
                    .sum();
            assertThat(Math.round(Math.scalb(sum, 2 * shift)))
                    .isEqualTo(soup.population().longValue());
        }
    }

    private static Pattern run(LifeEngine engine, String rle, String rule, long generations) {
        Universe universe = engine.start(
                PatternReader.parse(rle, Optional.of(Rule.parse(rule))).pattern());
        universe.advance(generations);
        return universe.snapshot();
    }
}
