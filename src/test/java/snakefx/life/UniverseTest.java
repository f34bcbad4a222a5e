package snakefx.life;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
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
        assertThat(run(rle, "Life", generations).population()).isEqualTo(plane);
        assertThat(run(rle, "Life:P157,99", generations).population()).isEqualTo(box);
        assertThat(run(rle, "Life:T64,64", generations).population()).isEqualTo(torus);
    }

    @Test
    void aRuleWithNoSurvival() {
        assertThat(RleWriter.write(run("2o!", "B2/S", 1).snapshot())).endsWith("\n2o2$2o!\n");
    }

    @Test
    void twoGlidersAMillionCellsApartUseAtMostEightTiles() {
        TileUniverse universe = run("bo$2bo$3o1000000$1000001bo$1000002bo$1000000b3o", "Life", 4000);

        assertThat(universe.population()).isEqualTo(10);
        assertThat(universe.snapshot().cells().tiles).hasSizeLessThanOrEqualTo(8);
    }

    @Test
    void aStillLifeSkipsToAnyGeneration() {
        assertThat(run("2o$2o", "Life", 1_000_000_000_000L).generation()).isEqualTo(1_000_000_000_000L);
    }

    @Test
    void exceedingTheTileLimitStopsAtACompleteGenerationThatCanBeSaved() {
        var corners = new Cells.Builder(World.PLANE);
        for (int i = 0; i < 40_000; i++) {
            corners.add(i % 200 * 192, i / 200 * 192 + 1, 1);
        }
        var universe = new TileUniverse(new Pattern(Rule.parse("B1/S"), 0, corners.build()));

        assertThatThrownBy(() -> universe.advance(100)).hasMessageContaining("too large");

        assertThat(universe.generation()).isEqualTo(1);
        assertThat(PatternReader.parse(RleWriter.write(universe.snapshot()))
                        .cells()
                        .population())
                .isEqualTo(8 * 40_000);
    }

    @Test
    void downsamplingReportsOneCellForEachOccupiedSquareInTheArea() {
        TileUniverse universe = run("#CXRLE Pos=0,0\n2o$2o3bo1000$o", "Life", 0);
        var found = new ArrayList<String>();

        universe.downsample(new Bounds(0, 0, 99, 99), 4, (x, y, length) -> found.add(x + "," + y));

        assertThat(found).containsExactly("0,0", "4,0");
    }

    private static TileUniverse run(String rle, String rule, long generations) {
        var universe = new TileUniverse(
                PatternReader.parse(rle, Optional.of(Rule.parse(rule))).pattern());
        universe.advance(generations);
        return universe;
    }
}
