package snakefx.content;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Clock;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import snakefx.content.twist.Twists;
import snakefx.engine.grid.Size;
import snakefx.testing.Mazes;
import snakefx.testing.ShortCodes;

/** Codes and daily games pass between players with different releases, so the literals here may never change. */
class ShortCodeTest {
    private static final String CODE = "042H-03G1-0000-0000-0002-NGFT";

    @Test
    void aCodeMeansTheSameGameForEver() {
        Setup game = Setup.of(Mode.CLASSIC).withSeed(42);

        assertThat(ShortCode.parse(CODE)).isEqualTo(game.withRulesVersion(1));
        assertThat(ShortCode.parse("082H-03G1-0000-0000-0002-NB9M")).isEqualTo(game.withRulesVersion(2));
    }

    @Test
    void everySingleMistypedCharacterIsCaught() {
        String plain = CODE.replace("-", "");
        for (int at = 0; at < plain.length(); at++) {
            for (char wrong : "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
                    .replace(plain.substring(at, at + 1), "")
                    .toCharArray()) {
                String typed = plain.substring(0, at) + wrong + plain.substring(at + 1);
                assertThatThrownBy(() -> ShortCode.parse(typed)).hasMessageContaining("mistyped");
            }
        }
    }

    @Test
    void aCodeThatIsCutShortSaysSo() {
        assertThatThrownBy(() -> ShortCode.parse(CODE.substring(5))).hasMessageContaining("20 characters");
    }

    @Test
    void aLongerCodeHoldsTwistsAndAMaze() {
        Setup free = Setup.of(Mode.WRAP, Mazes.CELLAR.level().bare())
                .withTwists(Set.of(Twists.byId("wall"), Twists.byId("living")));

        assertThat(ShortCode.parse("04JH-4301-0000-0000-0002-M000-2012-20T9"))
                .isEqualTo(free.withRulesVersion(1).withSeed(42));
        for (Setup setup : List.of(free.withSeed(42), Mazes.THE_COIL.setup())) {
            assertThat(ShortCode.parse(ShortCodes.of(setup, setup.drawSeed()))).isEqualTo(setup);
        }
    }

    @Test
    void aLongerCodeHoldsASideOver256() {
        Setup largest = Setup.of(Mode.CLASSIC).withSize(new Size(1000, 1000)).withRulesVersion(1);

        assertThat(ShortCode.parse("042Y-FSR1-0000-0000-0002-NW00-0000-080Z")).isEqualTo(largest.withSeed(42));
    }

    @Test
    void theDailyChallengeDrawsOnTwists() {
        assertThat(Daily.setup(LocalDate.of(2027, 1, 1)).twists()).containsExactly(Twists.byId("cheese"));
    }

    @Test
    void theDailyChallengeGoesByTheUtcDate() {
        LocalDate day = Daily.today(Clock.fixed(Instant.parse("2026-03-14T23:30:00Z"), ZoneOffset.ofHours(9)));
        Setup setup = Daily.setup(day);

        assertThat(day).hasToString("2026-03-14");
        assertThat(ShortCodes.of(setup.withRulesVersion(1), setup.drawSeed()))
                .contains("042H-62R3-0050-K9GJ-EVRN-PEH9");
        assertThat(Daily.setup(day.plusDays(1)).seed()).isNotEqualTo(setup.seed());
    }
}
