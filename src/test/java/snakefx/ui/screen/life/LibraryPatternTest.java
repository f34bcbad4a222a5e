package snakefx.ui.screen.life;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import snakefx.life.Pattern;
import snakefx.life.Rule;
import snakefx.life.TileUniverse;

class LibraryPatternTest {
    /** Ships and oscillators keep their population over many periods. The others reach their published one. */
    @ParameterizedTest
    @CsvSource({
        "GLIDER, 400, 5",
        "LIGHTWEIGHT_SPACESHIP, 400, 9",
        "HEAVYWEIGHT_SPACESHIP, 400, 13",
        "BEACON, 200, 8",
        "TOAD, 200, 6",
        "PULSAR, 300, 48",
        "PENTADECATHLON, 300, 12",
        "FIGURE_EIGHT, 400, 18",
        "GLIDER_GUN, 300, 86",
        "R_PENTOMINO, 1103, 116",
        "ACORN, 5206, 633",
        "RABBITS, 17331, 1744"
    })
    void eachStampIsWhatItsNameSays(LibraryPattern stamp, int generations, int population) {
        var universe = new TileUniverse(new Pattern(Rule.CONWAY, 0, stamp.cells()));

        universe.advance(generations);

        assertThat(universe.population()).isEqualTo(population);
    }
}
