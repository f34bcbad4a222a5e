package snakefx.content.level;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import snakefx.common.Ids;
import snakefx.content.Mode;
import snakefx.content.Setup;
import snakefx.engine.Game;
import snakefx.engine.grid.Cell;
import snakefx.engine.grid.Size;
import snakefx.engine.twist.TwistType;
import snakefx.testing.AsciiGame;

class LegendTest {
    private static final String LEVEL = "; legend: a = hedgehog left, b = Mole-King, c = plate 2\n>@.a\nB..c\n";

    @Test
    void aLegendNamesThingsInEitherCaseAndTheirTwistsComeWithThem() {
        Level level = parse(LEVEL);

        assertThat(level.items())
                .extracting(item -> item.type().id())
                .containsExactly("hedgehog", "mole-king", "plate-2");
        assertThat(level.markedTwists()).extracting(TwistType::id).containsExactly("coil", "shed");
        assertThat(level.goalId()).isEqualTo("boss");
        assertThat(level.bare().items()).isEmpty();
    }

    @Test
    void theHashGoesByTheThingsAndTheCatchesAndNotByTheLetters() {
        String mouse = "; legend: a = mouse\n>@.a\n....\n";

        assertThat(parse("; legend: z=mouse right, a = owl\n>@.z\n....\n").id())
                .isEqualTo(parse(mouse).id());
        assertThat(List.of(mouse, mouse.replace("mouse", "mouse up"), "; catch: 1\n" + mouse))
                .map(text -> parse(text).id())
                .doesNotHaveDuplicates();
        assertThat(parse("; catch: 1\n" + mouse).id().hash()).isEqualTo("ac8821cc5e8f336187e16dea9051bb88");
    }

    @Test
    void noBreakSpacesChangeNothingInTheNewKeysAndDrawAWarningInTheOthers() {
        String text = "; catch: 1\n; legend: a = mouse\n>@.a\n....\n";

        assertThat(parse(text.replace(' ', '\u00A0')).id())
                .isEqualTo(parse(text).id());
        assertThat(parse(";\u00A0speed: 3\n" + text).keys().warnings()).hasSize(1);
    }

    @Test
    void aCommentThatBeginsAsANewKeyDoesLeavesAStoredLevelAsItWas() {
        Level level = parse("; legend: once upon a time\n; catch: 4\n>@.*\n....\n");

        assertThat(level.id()).isEqualTo(parse(">@.*\n....\n").id());
        assertThat(level.keys().warnings()).hasSize(2);
        assertThat(LevelDraft.of(level).text()).isEqualTo(level.text() + "\n");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            a = dragon            | unknown name 'dragon'
            a = plate 5           | unknown name 'plate 5'
            a = mouse, k = owl    | k is a mark already
            a = mouse, a = owl    | a is given twice
            a mouse               | is not a letter, = and a name
            b = mouse             | unknown mark 'a'
            a = heron             | a second boss
            a = walrus            | a second boss
            """, quoteCharacter = '`')
    void aFaultIsNamed(String legend, String cause) {
        assertThatThrownBy(() -> Setup.of(Mode.CLASSIC, parse("; legend: " + legend + "\n>@.a\na...\n")))
                .isInstanceOf(LevelException.class)
                .hasMessageContaining(cause);
    }

    @Test
    void aLevelHasRoomForItsBossAndAtMost99Creatures() {
        assertThatThrownBy(() -> Setup.of(Mode.CLASSIC, parse("; legend: a = walrus\n>@.a\n....\n")))
                .hasMessageContaining("needs bare floor");
        assertThatThrownBy(() -> Setup.of(Mode.CLASSIC, parse("; legend: a = mouse\n>@..\n" + "a".repeat(100))))
                .hasMessageContaining("at most 99 creatures");
    }

    @Test
    void aBrushGoesThroughItsVariantsAndADraftWritesTheLegend() {
        Brush hedgehog = Ids.parse(Brush.all(), "hedgehog");
        LevelDraft draft = LevelDraft.blank(new Size(3, 2))
                .painted(hedgehog, List.of(new Cell(0, 0), new Cell(1, 0)))
                .painted(hedgehog, List.of(new Cell(1, 0)))
                .painted(Ids.parse(Brush.all(), "plate"), List.of(new Cell(2, 1)));

        assertThat(draft.text()).isEqualTo("; legend: h = hedgehog right, g = hedgehog down\nhg.\n.._\n");
        assertThat(LevelDraft.of(draft.level(""))).isEqualTo(draft);
    }

    /**
     * A changed level is refused with a cause, or it reads back from the editor as the same level, and can be played.
     */
    @Test
    void noChangeToALevelWithALegendIsMisread() {
        var random = new Random(1);
        int read = 0;
        for (int i = 0; i < 2000; i++) {
            char[] text = LEVEL.toCharArray();
            text[random.nextInt(text.length)] =
                    random.nextBoolean() ? (char) random.nextInt(256) : LEVEL.charAt(random.nextInt(text.length));
            try {
                Level level = parse(new String(text));
                assertThat(LevelDraft.of(level).level("").id()).isEqualTo(level.id());
                AsciiGame.play(new Game(Setup.of(Mode.CLASSIC, level).rules(), i), "..");
                read++;
            } catch (LevelException refused) {
                assertThat(refused.reason().id()).isNotEqualTo("verbatim");
            }
        }
        assertThat(read).isBetween(50, 1000);
    }

    private static Level parse(String text) {
        return LevelReader.parse(text, "");
    }
}
