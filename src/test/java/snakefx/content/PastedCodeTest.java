package snakefx.content;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Locale;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import snakefx.engine.grid.Size;
import snakefx.testing.ShortCodes;

class PastedCodeTest {
    private static final String CODE = "042H-03G1-0000-0000-0002-NGFT";

    @Property(seed = "1", tries = 2000)
    void aCodeIsFoundHoweverItIsWritten(
            @ForAll("games") Setup game,
            @ForAll("messages") String message,
            @ForAll("gaps") String gap,
            @ForAll boolean lowerCase,
            @ForAll @IntRange(max = 24) int wrapAt) {
        String code = new StringBuilder(codeOf(game).replace("-", gap))
                .insert(wrapAt, "\r\n")
                .toString();

        assertThat(ShortCode.parse(message.formatted(lowerCase ? code.toLowerCase(Locale.ROOT) : code)))
                .isEqualTo(game);
    }

    @Property(seed = "2")
    void aCodeIsFoundAmidAnyText(@ForAll("games") Setup game, @ForAll String before, @ForAll String after) {
        assertThat(ShortCode.parse(before + " " + codeOf(game) + " " + after)).isEqualTo(game);
    }

    @Property(seed = "3")
    void aMistypedCodeInAMessageSaysSo(
            @ForAll("games") Setup game,
            @ForAll("messages") String message,
            @ForAll @IntRange(min = 1, max = 5) int group) {
        var code = new StringBuilder(codeOf(game));
        code.setCharAt(5 * group, code.charAt(5 * group) == 'X' ? 'Y' : 'X');

        assertThatThrownBy(() -> ShortCode.parse(message.formatted(code))).hasMessage("a character is mistyped");
    }

    @Property(seed = "4")
    void aCutCodeInAMessageSaysHowLongItIs(
            @ForAll("games") Setup game,
            @ForAll("messages") String message,
            @ForAll @IntRange(min = 1, max = 3) int cut) {
        String whole = codeOf(game);
        String code = whole.substring(0, whole.length() - cut);

        assertThatThrownBy(() -> ShortCode.parse(message.formatted(code)))
                .hasMessageStartingWith("it has " + code.replace("-", "").length() + " characters");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Try 042H-03G1-0000-0000-0002-NGFU.                | no code has 'U' in it
            042H-03G1-0000-0000-0002-NG!T                     | no code has '!' in it
            Try 042H 03G1 0000 0000 0002 NGFX today           | a character is mistyped
            042H-03G1-0000-0000-0002-NGFTT                    | it has 25 characters
            I scored 42 in 2026, and I have no code to offer. | the text has no code in it
            ''                                                | it has 0 characters
            """)
    void aTextWithoutAValidCodeIsRefusedWithTheCause(String text, String cause) {
        assertThatThrownBy(() -> ShortCode.parse(text)).hasMessageStartingWith(cause);
    }

    @Test
    void lettersThatLookLikeDigitsAreReadAsThose() {
        assertThat(ShortCode.parse("O42H-o3Gl-OOOO-0000-0002-NGFT")).isEqualTo(ShortCode.parse(CODE));
    }

    @Test
    void theFirstValidCodeCounts() {
        String other = codeOf(Setup.of(Mode.WRAP).withSeed(7));

        assertThat(ShortCode.parse(CODE.replace('T', 'X') + ", I mean " + other + " or " + CODE))
                .isEqualTo(ShortCode.parse(other));
    }

    @Test
    void longTextIsSearchedAndHugeTextIsRefused() {
        assertThat(ShortCode.parse("0 ".repeat(49_000) + CODE)).isEqualTo(ShortCode.parse(CODE));
        assertThatThrownBy(() -> ShortCode.parse("0-".repeat(50_000))).hasMessageContaining("characters");
        assertThatThrownBy(() -> ShortCode.parse("x".repeat(100_001))).hasMessageContaining("100,000");
    }

    @Provide
    Arbitrary<Setup> games() {
        return Combinators.combine(
                        Arbitraries.of(Mode.class),
                        Arbitraries.integers().between(6, 1000),
                        Arbitraries.integers().between(5, 1000),
                        Arbitraries.longs())
                .as((mode, width, height, seed) ->
                        Setup.of(mode).withSize(new Size(width, height)).withSeed(seed));
    }

    @Provide
    Arbitrary<String> messages() {
        return Arbitraries.of(
                "%s",
                "\"%s\"",
                "“%s”",
                "`%s`",
                "```\n%s\n```",
                "_%s_",
                "code:%s",
                "试试%s吧",
                "I got 42 on 17x15. Beat it: %s.",
                "Play %s when you can, or not!");
    }

    @Provide
    Arbitrary<String> gaps() {
        return Arbitraries.of("-", " ", "", " - ", "-\n", "\n> ", "\u2013", "\u00A0", "\u200B");
    }

    private static String codeOf(Setup game) {
        return ShortCodes.of(game, game.drawSeed());
    }
}
