package snakefx.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static snakefx.testing.AsciiGame.play;
import static snakefx.testing.AsciiGame.setup;

import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import snakefx.content.Mode;
import snakefx.content.Setup;
import snakefx.engine.grid.Cell;
import snakefx.engine.state.Rng;

class RandomnessTest {
    @Test
    void theGeneratorIsSplitMix64() {
        var rng = new Rng(0);

        assertThat(rng.nextLong()).isEqualTo(0xE220A8397B1DCDAFL);
        assertThat(rng.nextLong()).isEqualTo(0x6E789E6AA1B965F4L);
    }

    @Test
    void twoPlayersWithOneSeedMeetTheSameAppleWhicheverWayTheyGo() {
        Rules rules = Setup.of(Mode.CLASSIC).rules();

        Game straight = play(new Game(rules, 42), "........");
        Game roundabout = play(new Game(rules, 42), "U..R........D..");

        assertThat(roundabout.player().score()).isEqualTo(1);
        assertThat(roundabout.apples()).isEqualTo(straight.apples());
    }

    @Test
    void applesFallEvenlyAlsoWhereBlindTriesMostlyMiss() {
        Rules rules = setup(">@...\n" + ("#".repeat(40) + "\n").repeat(10)).rules();
        Rules walledIn = setup(">@..." + "#".repeat(35) + "\n" + ("#".repeat(40) + "\n").repeat(10))
                .rules();

        assertThat(firstApples(rules)).hasSize(38);
        assertThat(firstApples(walledIn).values())
                .hasSize(3)
                .allSatisfy(count -> assertThat(count).isBetween(900L, 1100L));
    }

    private static Map<Cell, Long> firstApples(Rules rules) {
        return LongStream.range(0, 3000)
                .mapToObj(seed -> new Game(rules, seed).apples().get(0))
                .collect(Collectors.groupingBy(cell -> cell, Collectors.counting()));
    }
}
