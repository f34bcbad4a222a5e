package snakefx.content;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import snakefx.life.LifeEngine;
import snakefx.life.Repetition;
import snakefx.life.Universe;

/** Each pattern must do what its line in the library says. */
class LibraryPatternTest {
    @ParameterizedTest
    @CsvSource({
        "GLIDER, 4, 1", "LIGHTWEIGHT_SPACESHIP, 4, 2", "MIDDLEWEIGHT_SPACESHIP, 4, 2", "HEAVYWEIGHT_SPACESHIP, 4, 2",
                "LOAFER, 7, 1", "COPPERHEAD, 10, 1",
        "BLINKER, 2, 0", "TOAD, 2, 0", "BEACON, 2, 0", "PULSAR, 3, 0", "FIGURE_EIGHT, 8, 0", "PENTADECATHLON, 15, 0",
        "BLOCK, 1, 0", "BEEHIVE, 1, 0", "LOAF, 1, 0", "BOAT, 1, 0", "POND, 1, 0", "EATER, 1, 0"
    })
    void repeats(LibraryPattern pattern, int period, int distance) {
        Repetition found = Repetition.find(pattern.pattern()).orElseThrow();

        assertThat(found.period()).isEqualTo(period);
        assertThat(found.distance()).isEqualTo(distance);
    }

    @ParameterizedTest
    @CsvSource({
        "B_HEPTOMINO, 148",
        "PI_HEPTOMINO, 173",
        "R_PENTOMINO, 1103",
        "ACORN, 5206",
        "RABBITS, 17331",
        "BUNNIES, 17332"
    })
    void settles(LibraryPattern pattern, int generation) {
        assertThat(population(pattern, generation)).isEqualTo(population(pattern, generation + 600_000));
        assertThat(population(pattern, generation - 1)).isNotEqualTo(population(pattern, generation - 1 + 600_000));
    }

    @ParameterizedTest
    @CsvSource({"GLIDER_GUN, 30", "SIMKIN_GUN, 120"})
    void fires(LibraryPattern gun, int period) {
        assertThat(population(gun, 11 * period) - population(gun, 10 * period)).isEqualTo(5);
    }

    @ParameterizedTest
    @EnumSource(names = {"PUFFER_TRAIN", "TEN_CELLS", "FIVE_BY_FIVE", "ONE_ROW"})
    void grows(LibraryPattern pattern) {
        assertThat(population(pattern, 1 << 20)).isGreaterThan(50_000);
        assertThat(Repetition.find(pattern.pattern())).isEmpty();
    }

    private static long population(LibraryPattern pattern, long generation) {
        Universe universe = LifeEngine.HASH.start(pattern.pattern());
        universe.advance(generation);
        return universe.snapshot().cells().population().longValueExact();
    }
}
